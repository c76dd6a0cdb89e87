// For the package, its tests, its benchmark and its example. Run ESLint from the repository's root.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["src/web/generated"] },
  js.configs.recommended,
  // A test's functions run partly in Node.js and partly in the browser.
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["examples/**/*.ts"], extends: [typescript.configs.strict] },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // SPIR-V's operands are plain numbers, whose meaning depends on the instruction.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
    },
  },
);
