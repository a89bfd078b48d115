import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", ".tools", "dist", "static/vendor"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["static/js/**"],
    // The README's oldest browsers parse all of this edition.
    languageOptions: { globals: globals.browser, ecmaVersion: 2022 },
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "Literal[regex.pattern=/\\(\\?<[=!]/]",
          message: "A lookbehind stops Safari before 16.4, and the bundler cannot rewrite one.",
        },
      ],
    },
  },
  {
    files: ["static/js/play/start-failure.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["tests/**", "scripts/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
