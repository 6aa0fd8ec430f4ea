import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importDirections } from './scripts/eslint/import-directions.js';

export default defineConfig(
  globalIgnores(['dist', '.astro', '.node', 'test-results']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  ts.configs.recommended,
  astro.configs.recommended,
  {
    ignores: ['src/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'fc.assert returns a promise: await it, or the test cannot fail.',
        },
      ],
    },
  },
  {
    files: ['src/islands/**/*.{ts,tsx}'],
    extends: [solid],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'JSXElement[openingElement.name.name=/^(Show|Match|Index)$/]:not(:has(> JSXOpeningElement:has(> JSXAttribute[name.name="keyed"]))) > JSXExpressionContainer > ArrowFunctionExpression[body.type!=/^(JSX|Block)/]',
          message: 'This function runs once, so its value goes stale. Add `keyed`, or return JSX.',
        },
      ],
      'solid/reactivity': [
        'error',
        {
          customReactiveFunctions: [
            'onWindow',
            'view',
            'heavyView',
            'ask',
            'edit',
            'askPort',
            'editPort',
            'run',
          ],
        },
      ],
    },
  },
  {
    files: ['src/**'],
    plugins: { recreo: { rules: { 'import-directions': importDirections } } },
    rules: { 'recreo/import-directions': 'error' },
  },
);
