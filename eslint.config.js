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
  { files: ["static/js/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "scripts/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
