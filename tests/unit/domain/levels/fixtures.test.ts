import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/levels/document-type';

// These files are frozen: they are what version 1 exported and stored.
const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/levels/${name}`, import.meta.url), 'utf8');

const FILE = fixture('level-1.txt');

test('a level exported in format 1 opens, best run included', () => {
  const { state, title, notices } = documentType.read(FILE).value;
  expect(notices).toEqual([]);
  expect(documentType.write(state, title)).toBe(FILE);
});

test('a level stored in format 1 is rebuilt from its snapshot and every kind of change', () => {
  const { chunks, changes } = JSON.parse(fixture('stored-1.json'));
  const level = documentType.restore(chunks);
  for (const change of changes) documentType.apply(level, change);
  expect(documentType.write(level, 'Frozen level')).toBe(FILE);
});

test.each([[[]], [['recreo level 1']], [[7]]])('the damaged snapshot %j throws', (chunks) => {
  expect(() => documentType.restore(chunks)).toThrow();
});
