import js from "@eslint/js";
import globals from "globals";

const sentence = {
  selector: "Literal[value=/^[A-Z][a-z]+ [a-z]/], TemplateElement[value.raw=/^[A-Z][a-z]+ [a-z]/]",
  message: "Put sentences in a template, where they are translated.",
};

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { "no-restricted-syntax": ["error", sentence] } },
];
