import * as parser from '@typescript-eslint/parser';
import type { ESLint, Linter, Rule as EslintRule } from 'eslint';
import { findingsIn } from './editor-session.ts';
import { OWN_MANIFEST } from './own-package.ts';
import { SOURCE_RULES } from './rules/index.ts';
import type { Rule } from './rules/rule.ts';

const NAMESPACE = 'loop';

function toEslintRule(rule: Rule): EslintRule.RuleModule {
  return {
    meta: { type: 'problem', docs: { description: rule.summary }, schema: [] },
    create: (context) => ({
      Program(): void {
        for (const { loc, message } of findingsIn(context.filename, context.sourceCode, rule)) {
          context.report({ loc, message });
        }
      },
    }),
  };
}

const recommended: Linter.Config[] = [];

/** The source rules. Spread `configs.recommended` into `eslint.config.js`. */
const plugin: ESLint.Plugin & { configs: { recommended: Linter.Config[] } } = {
  meta: { name: OWN_MANIFEST.name, version: OWN_MANIFEST.version, namespace: NAMESPACE },
  rules: Object.fromEntries(SOURCE_RULES.map((rule) => [rule.name, toEslintRule(rule)])),
  configs: { recommended },
};

recommended.push(
  {
    name: 'loop/typescript',
    files: ['**/*.{ts,tsx,mts,cts}'],
    languageOptions: { parser },
  },
  {
    name: 'loop/recommended',
    files: ['**/*.{ts,tsx,mts,cts,js,jsx,mjs,cjs}'],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    plugins: { [NAMESPACE]: plugin },
    rules: Object.fromEntries(SOURCE_RULES.map(({ name }) => [`${NAMESPACE}/${name}`, 'error'])),
  },
);

export default plugin;
// What `require()` returns. Expo's own eslint.config.js is CommonJS.
export { plugin as 'module.exports' };
