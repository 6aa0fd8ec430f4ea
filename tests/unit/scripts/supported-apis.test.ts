import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, onTestFinished, test } from 'vitest';
import { supportedApis } from '../../../scripts/eslint/supported-apis.js';

const CODE = `
  document.querySelector('dialog')?.showPopover();
  AbortSignal.any([]);
  requestIdleCallback(() => {});
  document.startViewTransition();
  document.querySelector('dialog')?.showModal();
  structuredClone(AbortSignal.timeout(1));
  ({ showPopover() {} }).showPopover();
`;

test('methods, statics and globals newer than the oldest browsers are refused, unless allowed', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'recreo-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'a.ts'), CODE);
  writeFileSync(join(cwd, 'tsconfig.json'), '{}');
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: ts.parser, parserOptions: { project: true, tsconfigRootDir: cwd } },
    plugins: { recreo: { rules: { apis: supportedApis } } },
    rules: { 'recreo/apis': ['error', { allow: ['Document.startViewTransition'] }] },
  };
  const messages = new Linter({ cwd }).verify(CODE, config, join(cwd, 'a.ts'));
  expect(messages.map(({ message }) => message.split(',')[0])).toEqual([
    'HTMLElement.showPopover is not in safari 16.4',
    'AbortSignal.any is not in safari 16.4',
    'requestIdleCallback is not in safari 16.4',
  ]);
});
