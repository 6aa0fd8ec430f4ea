import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importCircles } from './scripts/eslint/import-circles.js';
import { importDirections } from './scripts/eslint/import-directions.js';
import { supportedApis } from './scripts/eslint/supported-apis.js';

/** Missing from some supported browser, and used only where they are known to be there. */
const OPTIONAL_APIS = [
  'Navigator.canShare',
  'Navigator.share',
  'PointerEvent.getCoalescedEvents',
  'Touch.clientX',
  'Touch.clientY',
  'TouchEvent.touches',
];

const HASH_PRIVATE = {
  selector: 'ClassBody > * > PrivateIdentifier.key',
  message: "Use TypeScript's `private`.",
};

export default defineConfig(
  globalIgnores(['dist', '.astro', '.node', 'test-results']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  {
    plugins: {
      recreo: {
        rules: {
          'import-circles': importCircles,
          'import-directions': importDirections,
          'supported-apis': supportedApis,
        },
      },
    },
  },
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
      'recreo/supported-apis': ['error', { allow: OPTIONAL_APIS }],
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', HASH_PRIVATE],
    },
  },
  // These run in Node, during the build.
  { files: ['src/pages/**'], rules: { 'recreo/supported-apis': 'off' } },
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
        HASH_PRIVATE,
        {
          selector:
            'JSXElement[openingElement.name.name=/^(Show|Match|Index)$/]:not(:has(> JSXOpeningElement:has(> JSXAttribute[name.name="keyed"]))) > JSXExpressionContainer > ArrowFunctionExpression[body.type!=/^(JSX|Block)/]',
          message: 'This function runs once, so its value goes stale. Add `keyed`, or return JSX.',
        },
        {
          selector: 'JSXAttribute[name.name="type"][value.value="number"]',
          message: 'It reads 6-4 as another number. Use NumberField, NumberInput or InlineNumber.',
        },
        {
          selector: 'JSXAttribute[name.name=/^maxlength$/i]',
          message: 'It cuts pasted text in silence. Let the worker refuse, and name the limit.',
        },
        {
          selector: 'JSXAttribute[name.name=/^popover/i]',
          message: 'Safari 16.4 has no popovers. Use Menu or Dialog.',
        },
        {
          selector:
            'JSXOpeningElement[name.name=/^(input|textarea)$/]:has(JSXAttribute[name.name="onChange"]):not(:has(JSXAttribute[name.name="type"][value.value!="text"]))',
          message: 'Typing is lost if the page is left first. Use InlineText or a Form.',
        },
      ],
      'solid/reactivity': [
        'error',
        {
          customReactiveFunctions: [
            'onWindow',
            'endOnBack',
            'reconnectWhile',
            'view',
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
    rules: { 'recreo/import-circles': 'error', 'recreo/import-directions': 'error' },
  },
);
