import js from "@eslint/js";
import globals from "globals";
import { exempt } from "./scripts/exempt.js";

export default [
  { ignores: [...exempt, "web/vendor/", ".venv/", "dist/", "pocket/packages/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["web/**", "tests/**", "benchmarks/**"], languageOptions: { globals: globals.browser } },
  { files: ["pocket/*.js"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { ignores: ["web/**"], languageOptions: { globals: globals.node } },
];
