import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

import mirrored from "./scripts/css-direction.js";
import supported from "./scripts/css-support.js";

// The oldest that the manual names.
const BROWSERS = { chrome: "112", edge: "112", firefox: "121", safari: "16.4", safari_ios: "16.4" };
// A browser that lacks one of these loses nothing that a reader needs.
const OPTIONAL = ["@page", "break-after", "contain-intrinsic-height", "content-visibility", "cursor", "forced-color-adjust", "overscroll-behavior", "resize"];

export default [
  { ignores: [".venv/", "site/", "dist/"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css, paravent: { rules: { mirrored, supported } } },
    rules: { "paravent/mirrored": "error", "paravent/supported": ["error", { browsers: BROWSERS, optional: OPTIONAL }] },
  },
];
