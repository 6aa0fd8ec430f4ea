import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/levels/document-type';
import { wins } from '../../../../src/domain/levels/game/run';

// These files are frozen: they are what each version exported and stored.
const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/levels/${name}`, import.meta.url), 'utf8');

const FILE_1 = fixture('level-1.txt');

/** Version 2 only adds to it. */
const FILE = `${FILE_1}\nend\n`
  .replace('level 1', 'level 2')
  .replace('take:', 'coins: optional\nlook: meadow\ntake:');

test('a level exported in format 1 opens, best run included', () => {
  const { state, title, notices } = documentType.read(FILE_1).value;
  expect(notices).toEqual([]);
  expect(documentType.write(state, title)).toBe(FILE);
});

const [version1] = documentType.migrations;

function rebuild(version, chunks, changes = []) {
  const { state } = version.restore(v.parse(v.array(version.schema.chunk), chunks));
  for (const change of changes) version.apply(state, v.parse(version.schema.change, change));
  return state;
}

const migrated = (chunks, changes?) =>
  rebuild(documentType, version1.migrate(rebuild(version1, chunks, changes)));

test('a level stored in version 1 is migrated with its snapshot and every kind of change', () => {
  const { chunks, changes } = JSON.parse(fixture('stored-1.json'));
  expect(documentType.write(migrated(chunks, changes), 'Frozen level')).toBe(FILE);
});

test('a snapshot of version 1 may be cut between any two lines', () => {
  const lines = FILE_1.replace(/name:.*\n/, '')
    .trimEnd()
    .split('\n');
  expect(documentType.write(migrated(lines), 'Frozen level')).toBe(FILE);
});

test('a level exported in format 2 opens as it was, and its runs still win', () => {
  const { state, title, notices } = documentType.read(fixture('level-2.txt')).value;
  expect([notices, documentType.write(state, title)]).toEqual([[], fixture('level-2.txt')]);
  expect(state.runs.map((run) => wins(run, state.layout()))).toEqual([true, true]);
  const restored = rebuild(documentType, structuredClone(documentType.snapshot(state)));
  expect(documentType.write(restored, title)).toBe(fixture('level-2.txt'));
});

test('a run of other physics is kept in storage and in the file, with a notice', () => {
  const text = FILE.replace('physics: 1', 'physics: 7');
  const opened = documentType.read(text).value;
  const restored = documentType.restore(documentType.snapshot(opened.state));
  for (const { state, notices } of [opened, restored]) {
    expect(notices).toEqual([{ code: 'run-other-physics' }]);
    expect(documentType.write(state, 'Frozen level')).toBe(text);
  }
});

test.each([[[]], [['recreo level 1']], [[7]]])('the damaged snapshot %j throws', (chunks) => {
  expect(() => migrated(chunks)).toThrow();
  expect(() => rebuild(documentType, chunks)).toThrow();
});
