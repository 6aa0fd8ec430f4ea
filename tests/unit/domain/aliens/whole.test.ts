import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/aliens/document-type';
import { askToTheEnd } from '../../worker/aliens/play';
import { expectSound, open, read, refusal, reloaded, write, writeWhole } from './support';

const FILE = readFileSync('tests/fixtures/aliens/roster-1.txt', 'utf8');
const DUEL = readFileSync('tests/fixtures/aliens/roster-1-duel.txt', 'utf8');

test('a frozen file opens whole, is written back the same, and its battle goes on as it did', () => {
  const { state, notices } = read(FILE);
  expect(notices).toEqual([]);
  expect(write(reloaded(state))).toBe(FILE);
  const opened = open(state);
  expect(opened.service.alien('Ñu')?.look).toEqual({ name: 'Gnu', eyes: 3, colour: 310 });
  expect(opened.service.adventure.map().stars).toEqual([3, 3]);
  expect(askToTheEnd(opened)).toMatchObject({ result: 'won', turn: 7, hearts: 3, fullHealth: 9 });
});

test('a frozen duel is written back the same and goes on, unless a move is against the rules', () => {
  const { state } = read(DUEL);
  expect(writeWhole(reloaded(state))).toBe(DUEL);
  const { duel } = open(state).service;
  duel.resume();
  expect(duel.view()).toMatchObject({ phase: 'answer', side: 1, points: [0, 1] });
  duel.play(3);
  expect(duel.view()).toMatchObject({ phase: 'over', points: [1, 1] });
  expect(refusal(DUEL.replace('3 strength', '1 strength'))).toEqual({
    code: 'bad-battle',
    line: 12,
  });
});

test('looks count towards the size limit, in a file and in an edit', () => {
  const long = (end) => `${'界'.repeat(79)}${end}`;
  const { service, roster } = open(
    read(`${long('a')};20;20;20;20${';2147483647'.repeat(3)}`).state,
  );
  const [before, textBefore] = [roster.bytes, writeWhole(roster)];
  const widest = { head: 6, top: 8, eyes: 6, mouth: 5, body: 4, limbs: 5, colour: 359, trim: 359 };
  service.edit(long('a'), widest);
  const line = writeWhole(roster).match(/^look;.*\n/m)[0];
  expect([textBefore.includes('look'), roster.bytes - before]).toEqual([
    false,
    Buffer.byteLength(line),
  ]);
  expect(read(write(roster)).state.bytes).toBe(roster.bytes);

  service.register({ ...roster.vector.at(0), name: 'Bo' });
  roster.bytes = 49_999_980;
  expect(service.edit('Bo', { eyes: 1 })).toMatchObject({ problem: { code: 'roster-too-large' } });
});

test('it holds the lines of ADN.txt as they are', () => {
  expect(FILE).toContain(`recreo roster 1\n${open(read(FILE).state).service.adn()}==========\n`);
});

test('plain selections export as ADN.txt, while links and backups keep the order of use', () => {
  const { service, roster } = open();
  expect(writeWhole(roster)).toBe(service.adn());
  for (const name of ['Ditto', 'XLR8', 'Upgrade', 'Ditto']) service.choose(name);
  expect(write(roster)).toBe(service.adn());
  const { recent } = open(read(writeWhole(roster)).state).service.favourites();
  expect(recent.map((alien) => alien.name)).toEqual(['Ditto', 'Upgrade', 'XLR8']);
});

test.each([
  ['a look', (service) => service.edit('Ditto', { body: 1 })],
  ['a kept emblem', (service) => service.edit('Ditto', { name: 'end' })],
  ['a battle', (service) => service.adventure.fight(0)],
])('with %s, Export holds all of it', (_, act) => {
  const { service, roster } = open();
  act(service);
  expect(write(roster)).toMatch(/^recreo roster 1\n/);
  expect(writeWhole(read(write(roster)).state)).toBe(writeWhole(roster));
});

test.each(['===', '---', 'end'])('a lone alien called %s is not taken for a separator', (name) => {
  const { service, roster } = open(read(`${name};1;1;1;1;0;0;0`).state);
  service.edit(name, { body: 1 });
  expect(read(write(roster))).toMatchObject({ notices: [], state: { size: 1 } });
});

test.each([
  ['no final newline', FILE.trimEnd()],
  ['blank lines', `\n${FILE.replaceAll('\n', '\n\n')}`],
  ['trailing white space', FILE.replaceAll('\n', ' \t\u00a0\n')],
  ['spaces round fields', FILE.replaceAll(';', ' ; ')],
  ['a spreadsheet’s padding', FILE.replaceAll('\n', ';;;\n;;;\n')],
])('%s reads the same as a clean file', (_, text) => {
  expect(documentType.recognise(text)).toBe('certain');
  expect(write(read(text).state)).toBe(FILE);
});

test('a file cut anywhere is refused', () => {
  for (let length = 'recreo roster 1'.length; length < FILE.trimEnd().length; length++) {
    expect(refusal(FILE.slice(0, length))).toEqual({
      code: 'roster-cut-short',
      line: FILE.slice(0, length).trimEnd().split('\n').length,
    });
  }
});

const lineOf = (start: string) => FILE.split('\n').findIndex((line) => line.startsWith(start)) + 1;

test.each([
  ['roster 1', 'roster 2', { code: 'newer-roster' }],
  ['Bo;', 'Bo;x', { code: 'bad-figure', line: 2 }],
  ['eyes=3', 'eyes=30', { code: 'bad-extra-line', line: lineOf('look') }],
  ['eyes=3', 'ears=3', { code: 'bad-extra-line', line: lineOf('look') }],
  ['stars;3', 'stars;4', { code: 'bad-extra-line', line: lineOf('stars') }],
  ['stars;3;3', 'stars;3', { code: 'bad-battle', line: lineOf('battle') }],
  [/choices.*/, 'choices;1;1', { code: 'bad-battle', line: lineOf('battle') }],
  ['\nend\n', '\nend\nbest;3\n', { code: 'bad-extra-line', found: 'best;3' }],
])('%s changed to %j is refused with its cause', (from, to, problem) => {
  expect(refusal(FILE.replace(from, to))).toMatchObject(problem);
});

test('a line about an alien that is not there is left out with a notice', () => {
  const { notices } = read(FILE.replace('look;Ñu', 'look;Nobody'));
  expect(notices).toEqual([{ code: 'extra-skipped', name: 'Nobody', line: lineOf('look') }]);
});

test.each([FILE, DUEL])(
  'a mutated file is refused at a line, or can be stored and played (%#)',
  async (clean) => {
    const piece = fc.constantFrom('', ';', '\n', '0', '9', '=', 'Bo', 'end\n');
    const property = fc.property(fc.nat(clean.length), fc.nat(12), piece, (at, gap, put) => {
      const result = documentType.read(clean.slice(0, at) + put + clean.slice(at + gap));
      if (!result.ok) return void expect(result.problem.line).toBeGreaterThan(0);
      const state = reloaded(result.value.state);
      expectSound(state);
      expect(writeWhole(read(writeWhole(state)).state)).toBe(writeWhole(state));
      if (state.progress.battle) expect(askToTheEnd(open(state)).result).toBeDefined();
    });
    await fc.assert(property, { seed: 3, numRuns: 400 });
  },
);
