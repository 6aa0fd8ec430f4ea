import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHandIn } from '../../../../src/domain/hand-in';
import { boardKey } from '../../../../src/domain/levels/contest/board-key';
import { collectRuns, writeRunHandIn } from '../../../../src/domain/levels/contest/hand-ins';
import { rankRuns } from '../../../../src/domain/levels/contest/ranking';
import { read } from '../../../../src/domain/levels/files/read';
import { writeLines } from '../../../../src/domain/levels/files/write';
import { replay, wins } from '../../../../src/domain/levels/game/run';
import { normalise } from '../../../../src/domain/text/lines';

const fixture = (name) => readFileSync(`tests/fixtures/levels/${name}`, 'utf8');
const layoutOf = (text) => read(text).value.state.layout();
const STROLL_TEXT = fixture('stroll.txt');
const STROLL = layoutOf(STROLL_TEXT);
/** The steps of the walk from the start to the castle. */
const WALK = 42;

const run = (keys) => ({ physics: 1, steps: 0, keys });
const handIn = (name, keys, layout = STROLL) => writeRunHandIn(name, run(keys), layout);
const collect = (texts, kept = []) =>
  collectRuns(
    kept,
    texts.map((text, index) => readHandIn(text, `file ${index}`)),
    STROLL,
  );
const rowsOf = (runs, layout = STROLL) =>
  rankRuns(runs, layout).rows.map(({ place, name, steps }) => `${place} ${name} ${steps}`);

test('a hand-in of version 1 still answers its board, and is written as it was', () => {
  const frozen = fixture('hand-in-1.txt');
  const { runs } = collect([frozen]);
  expect(rankRuns(runs, STROLL).rows).toMatchObject([{ name: 'Begoña Peña', steps: 54, coins: 2 }]);
  expect(writeRunHandIn('Begoña Peña', runs[0], STROLL)).toBe(frozen);
});

test('a board’s key follows what changes play, and nothing else', () => {
  const keyWith = (from, to) => boardKey(layoutOf(STROLL_TEXT.replace(from, to)));
  const key = boardKey(STROLL);
  expect(keyWith('name: A stroll', 'name: Other\nlook: cave')).toBe(key);
  expect(keyWith('name: A stroll', 'jump: high')).not.toBe(key);
  expect(keyWith('M-oo', 'Mo-o')).not.toBe(key);
  expect(boardKey(layoutOf(fixture('level-2.txt')))).toBe('37c03d2c');
});

test.each([
  ['other-board', handIn('Eva', 'R99', layoutOf(STROLL_TEXT.replace('M-oo', 'M--o')))],
  ['cut-short', handIn('Eva', '-5 R99').replace('9\nend\n', '')],
  ['damaged', handIn('Eva', 'R9? R99')],
  ['no-win', handIn('Eva', `R${WALK - 1}`)],
  ['other-physics', handIn('Eva', 'R99').replace('physics: 1', 'physics: 2')],
])('a run is listed as %s, and the others count', (cause, text) => {
  const { runs, counted, uncounted } = collect([handIn('Ana', 'R99'), text]);
  expect([rowsOf(runs), counted]).toEqual([[`1 Ana ${WALK}`], 1]);
  expect(uncounted).toEqual([{ name: 'Eva', fileName: 'file 1', cause }]);
});

test.each(['time: 0:00.01', 'Steps = 1', 'mejor tiempo: 1', 'by: computer', 'name: Ben'])(
  'a run that claims “%s” gets what its moves earn',
  (claim) => {
    const { runs } = collect([handIn('Eva', '-30 R999').replace('end', `${claim}\nend`)]);
    expect(rowsOf(runs)).toEqual([`1 Eva ${30 + WALK}`]);
  },
);

test('equal times share a place, and only equal moves are marked', () => {
  const computer = { by: 'computer', ...replay(run('R99'), STROLL) };
  const moves = { Ana: '-9 R99', Ben: '-9 R60 L5', Cai: 'LR9 R99', Dan: '-20 R99', Eva: 'R99' };
  const { runs } = collect(
    Object.entries(moves).map(([name, keys]) => handIn(name, keys)),
    [computer],
  );
  const ranking = rankRuns(runs, STROLL);
  expect(
    ranking.rows.map((row) => [row.place, row.name, row.sameAs, row.isSameAsComputer]),
  ).toEqual([
    [1, 'Eva', [], true],
    [2, 'Ana', ['Ben'], false],
    [2, 'Ben', ['Ana'], false],
    [2, 'Cai', [], false],
    [5, 'Dan', [], false],
  ]);
  expect([ranking.computer.steps, rowsOf([computer])]).toEqual([WALK, []]);
});

test('a name keeps its best run, a slower one is listed, and the same file counts again', () => {
  const files = [handIn('ana', '-20 R99'), handIn('Ana', '-5 R99')];
  const first = collect(files);
  expect(rowsOf(first.runs)).toEqual([`1 Ana ${5 + WALK}`]);
  expect(first.uncounted).toMatchObject([{ name: 'ana', cause: 'not-faster' }]);
  expect(collect(files, first.runs)).toEqual(first);
});

test('after an edit the runs that still win stand, and the rest wait for it to be taken back', () => {
  const { runs } = collect([handIn('Walker', 'R99'), handIn('Jumper', 'R8 RJ20 R99')]);
  const spiked = layoutOf(STROLL_TEXT.replace('M-oo', 'M-^o'));
  const ranking = rankRuns(runs, spiked);
  expect([ranking.rows.map(({ name }) => name), ranking.setAside]).toEqual([
    ['Jumper'],
    ['Walker'],
  ]);
  expect(rankRuns(runs, STROLL).rows).toHaveLength(2);
});

test('names stay text through a hand-in and the level’s file', () => {
  const names = ['<b>&"Ana"', '[board]', 'end', 'by: computer', "=SUM(A1) O'Hara"];
  const level = read(STROLL_TEXT).value.state;
  level.runs = collect(names.map((name, at) => handIn(name, `-${at + 1} R99`))).runs;
  const { runs } = read(writeLines(level, '').join('\n')).value.state;
  expect(rankRuns(runs, STROLL).rows.map(({ name }) => name)).toEqual(names);
});

test('a hand-in that is cut or changed is refused, listed, or a run that wins', async () => {
  const clean = fixture('hand-in-1.txt');
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom('\n', '\nend\n', 'R', '0', ':', ' ', '999999'),
  );
  const splices = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(4), piece), { maxLength: 3 });
  const property = fc.property(splices, (changes) => {
    const mutated = changes.reduce(
      (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
      clean,
    );
    const received = readHandIn(normalise(mutated.toWellFormed()), 'file');
    if (!received || 'code' in received) return;
    const { runs, uncounted } = collectRuns([], [received], STROLL);
    expect(runs.length + uncounted.length).toBe(1);
    for (const kept of runs) expect(wins(kept, STROLL) && kept.steps >= WALK).toBe(true);
  });
  await fc.assert(property, { seed: 8, numRuns: 600 });
});
