import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", ".tools"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Whatever a user types stays text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
