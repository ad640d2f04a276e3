import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The table does no I/O, so it gets none of the browser's names.
  {
    files: ["server/web/**"],
    ignores: ["server/web/table/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
