import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, onTestFinished, test } from 'vitest';
import { importCircles } from '../../../scripts/eslint/import-circles.js';

function messagesForA(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'recreo-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const name in files) writeFileSync(join(cwd, name), files[name]);
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: ts.parser },
    plugins: { recreo: { rules: { circles: importCircles } } },
    rules: { 'recreo/circles': 'error' },
  };
  const messages = new Linter({ cwd }).verify(files['a.ts'], config, join(cwd, 'a.ts'));
  return messages.map(({ message }) => message);
}

test('a circle is found through types, re-exports and lazy imports', () => {
  const files = {
    'a.ts': "import type { B } from './b';",
    'b.tsx': "export * from './c';",
    'c.ts': "import('./a');",
  };
  expect(messagesForA(files)).toEqual(['Import circle: b.tsx → c.ts → a.ts']);
});

test('a file is not blamed for a circle that it only imports', () => {
  const files = { 'a.ts': "import './b';", 'b.ts': "import './c';", 'c.ts': "import './b';" };
  expect(messagesForA(files)).toEqual([]);
});
