/** What esbuild writes for. They are older than the README's, so that syntax is never the limit. */
export const BROWSERS = ["chrome100", "edge100", "firefox100", "safari15", "ios15"];
