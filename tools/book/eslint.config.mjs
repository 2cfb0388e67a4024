import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // Browsers refuse modules from file://.
    files: ["**/theme/scripts/**/*.js"],
    languageOptions: { sourceType: "script" },
    // tsc knows the browser's globals, and reports undefined names.
    rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", strict: ["error", "global"] },
  },
  {
    files: ["tests/browser/*.mjs"],
    rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" },
  },
];
