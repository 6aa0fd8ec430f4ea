import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { importDirections } from '../../../scripts/eslint/import-directions.js';

function objections(file, code) {
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: ts.parser },
    plugins: { recreo: { rules: { directions: importDirections } } },
    rules: { 'recreo/directions': 'error' },
  };
  return new Linter().verify(code, config, `src/${file}`).map((message) => message.ruleId);
}

test.each([
  ['islands/aliens/a.ts', "import { a } from '../../domain/aliens/roster'"],
  ['islands/aliens/a.ts', "import('../../worker/aliens/service')"],
  ['islands/inside/a.ts', "import type { A } from '../../worker/aliens/service'"],
  ['domain/aliens/a.ts', "export * from '../levels/level'"],
  ['domain/aliens/a.ts', "import type { A } from '../../worker/serve'"],
  ['domain/structures/a.ts', "import { a } from '../text/names'"],
  ['worker/a.ts', "import { t } from '../i18n/frame'"],
])('%s may not: %s', (file, code) => {
  expect(objections(file, code)).toEqual(['recreo/directions']);
});

test.each([
  ['islands/aliens/a.ts', "import type { A } from '../../worker/aliens/service'"],
  ['islands/aliens/a.ts', "import { A } from '../../domain/aliens/constants'"],
  ['worker/registry.ts', "import('./levels/service')"],
  ['domain/aliens/a.ts', "import { A } from '../structures/queue'"],
])('%s may: %s', (file, code) => {
  expect(objections(file, code)).toEqual([]);
});
