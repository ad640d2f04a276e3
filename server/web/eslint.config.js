import js from "@eslint/js";
import globals from "globals";

/** From the top down. A folder may import only from those after it. */
const LAYERS = ["app", "views", "ui", "browser", "table", "protocol"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The other folders do no I/O, so they get none of the browser's names.
  { files: ["main.js", "app/**", "views/**", "browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["generate-types.js", "tests/**"], languageOptions: { globals: globals.node } },
  ...LAYERS.map((layer, depth) => ({
    files: [`${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: LAYERS.slice(0, depth).map((above) => `**/${above}/**`) },
      ],
    },
  })),
];
