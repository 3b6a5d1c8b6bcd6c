import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["site/**", "tests/**", "measure/**"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "tests/**", "measure/**"], languageOptions: { globals: globals.node } },
];
