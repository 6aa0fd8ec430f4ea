import { readFileSync } from 'node:fs';
import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/aliens/document-type';
import { openSheet } from '../tournaments/import/support';
import { defaults, expectSound, open, read, write } from './support';

const { schema } = documentType;
const restore = (chunks) => documentType.restore(chunks.map((chunk) => parse(schema.chunk, chunk)));
const fixture = (name: string) => readFileSync(`tests/fixtures/aliens/${name}`, 'utf8');

test('a roster stored by version 1 still opens', () => {
  const { chunks, changes } = JSON.parse(fixture('stored-1.json'));
  const roster = restore(chunks).state;
  for (const change of changes) documentType.apply(roster, parse(schema.change, change));
  expect(write(roster)).toBe(fixture('ADN.txt'));
});

test('exported files still open', async () => {
  const adn = fixture('ADN.txt');
  expect(write(read(adn).state)).toBe(adn);
  const { state } = await openSheet(fixture('aliens.csv'));
  expect(write(state).split('----------')[0]).toBe(adn.split('----------')[0]);
});

test('damaged chunks are never taken for a roster', () => {
  const [chunk] = documentType.snapshot(defaults());
  for (const damage of [
    { names: chunk.names.slice(1) },
    { names: chunk.names.with(0, chunk.names[1]) },
    { numbers: chunk.numbers.with(3, NaN) },
    { numbers: chunk.numbers.with(7, 5) },
    { tree: chunk.tree.slice(1) },
    { tree: chunk.tree.with(0, chunk.tree[1]) },
    { tree: chunk.tree.toSorted((a, b) => a - b) },
  ]) {
    expect(() => restore([{ ...chunk, ...damage }])).toThrow();
  }
});

test('a first-release backup’s annex says who was used last', () => {
  const { service, roster } = open();
  for (const name of ['Ditto', 'XLR8', 'Upgrade', 'Ditto']) service.choose(name);
  const { state } = read(write(roster));
  documentType.readBackupAnnex?.(state, 'Nobody\nXLR8\nUpgrade\nDitto');
  const { recent } = open(state).service.favourites();
  expect(recent.map((alien) => alien.name)).toEqual(['Ditto', 'Upgrade', 'XLR8']);
});

test('the teaching example is a full tree of seven', () => {
  const created = documentType.create({ example: 'teaching' });
  const lines = created.ok ? write(created.value.state).trimEnd().split('\n').slice(8) : [];
  expect(lines.length).toBe(7);
  expect(lines.filter((line) => line.endsWith('; ; ;')).length).toBe(4);
});

test('100,000 aliens in one spine are saved, exported, opened, searched and deleted from', () => {
  const { service, roster, document, log } = open(read('----------').state);
  const aliens = Array.from({ length: 100_000 }, (_, order) => order);
  const numbers = aliens.flatMap((order) => [5, 5, 5, 5, 0, 0, 0, order, 0]);
  document.commit({ type: 'add', aliens: { names: aliens.map((n) => `A${n}`), numbers } });
  let depth = 0;
  for (let node = roster.tree.root; node; node = node.left) depth++;
  expect(depth).toBe(100_000);

  const text = write(roster);
  expect(write(restore(documentType.snapshot(roster)).state) === text).toBe(true);
  expect(write(read(text).state) === text).toBe(true);

  expect(service.lookUp('a0')).toMatchObject({ name: 'A0', position: 0 });
  service.remove('A0');
  service.choose('A1');
  expect(roster.tree.root?.item.name).toBe('A1');
  expect(JSON.stringify(log.slice(1)).length).toBeLessThan(200);
  expect(roster.size).toBe(99_999);
  expectSound(roster);
});
