import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkLevel } from '../../../../../src/domain/levels/check/check';
import { exampleText } from '../../../../../src/domain/levels/examples';
import { EXAMPLE_IDS } from '../../../../../src/domain/levels/examples/constants';
import { EVENT } from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import { inputsOf } from '../../../../../src/domain/levels/game/run';
import type { Stage } from '../../../../../src/domain/levels/stage';
import { gap, smallStages, stageOf, stageOfFile, wall } from '../game/boards';
import { PUZZLES } from './puzzles';

const toTheEnd = () => true;

/** Checks a level, replays the run in a new game, and returns all its events. */
function eventsOfWinning(stage: Stage): number {
  const verdict = checkLevel(stage, toTheEnd);
  if (verdict.type !== 'clearable') expect.fail(verdict.type);
  const game = new Game(stage);
  const events = inputsOf(verdict.run).reduce<number>((all, input) => all | game.step(input), 0);
  expect(game).toMatchObject({ outcome: 'won', steps: verdict.run.steps });
  return events;
}

test.each(EXAMPLE_IDS)('the example "%s" is clearable', (id) => {
  eventsOfWinning(stageOfFile(exampleText(id)));
});

test.each(Object.entries(PUZZLES))('it finds %s', (name, stage) => {
  const events = eventsOfWinning(stage);
  if (/stomp|bounce/.test(name)) expect(events & EVENT.stomp).toBeTruthy();
  if (/deliberate hit/.test(name)) expect(events & EVENT.hurt).toBeTruthy();
});

test.each([
  ['a 3-cell wall', wall(3)],
  ['a 5-cell gap', gap(5)],
  ['a 5-cell wall under the high jump', wall(5, { jump: 'high' })],
  ['a 9-cell gap under the high jump', gap(9, { jump: 'high' })],
  ['a 3-cell wall with a goomba at its foot', stageOf('-----#- -----#- M--g-#F XXXXXXX')],
  ['a castle above reach', stageOf('---F - - - M XXXXX')],
  ['a walled-in castle', stageOf('---###- M--#F#- XXXXXXX')],
  ['a castle walled in but for its corners', stageOf('----#-- M--#F#- XXXXXXX')],
  ['a castle on the last row, beside a pit', stageOf('M--### XX-#F#')],
  ['a hero with nothing below', stageOf('M--------F ---------X')],
  ['a hero in mid-air beside a floor', stageOf('M--F -XXX')],
  ['a hero in mid-air, too far from the floor', stageOf('M---- ----F --XXX')],
  [
    'a hero in mid-air, too far under the high jump',
    stageOf('M---- - - ----F ---XX', { jump: 'high' }),
  ],
])('%s is impossible', (_, stage) => {
  expect(checkLevel(stage, toTheEnd).type).toBe('impossible');
});

test.each([
  ['a board of two cells', stageOf('MF')],
  ['a castle under a falling hero', stageOf('M - F')],
  ['a start in mid-air', stageOf('M--- - ---F XXXX')],
  ['a jump in the open air above the top row', stageOf('M#F XXX')],
  ['a 2-cell wall', wall(2)],
  ['a 4-cell wall under the high jump', wall(4, { jump: 'high' })],
  ['a 3-cell gap', gap(3)],
  ['a 6-cell gap under the high jump', gap(6, { jump: 'high' })],
  ['a castle that only the head reaches', stageOf('---F - - M XXXXX')],
])('%s is clearable', (_, stage) => {
  eventsOfWinning(stage);
});

test('the shaded area is where the hero can get', () => {
  const verdict = checkLevel(stageOf('--#- --#- --#- --#- M-#F XXXX'), toTheEnd);
  const area = '0000 1100 1100 1100 1100 0000';
  expect(verdict).toEqual({
    type: 'impossible',
    area: Uint8Array.from(area.replaceAll(' ', ''), Number),
    furthest: { row: 4, column: 1 },
  });
});

test('a search that finds nothing is undecided, never impossible, and says how far it got', () => {
  // The koopa fills the corridor, and the far shaft is only ever behind it.
  const guarded = stageOf(`
    #######
    M-###-F
    #-###-#
    #--k--#
    #######`);
  let calls = 0;
  const verdict = checkLevel(guarded, () => ++calls < 5);
  expect(verdict).toEqual({ type: 'undecided', furthest: { row: 3, column: 4 } });
});

test('it stops as soon as it is told to', () => {
  const calls: number[] = [];
  const stage = PUZZLES['a long wait for a koopa to leave'];
  const verdict = checkLevel(stage, (covered) => calls.push(covered) < 2);
  expect(verdict.type).toBe('undecided');
  expect(calls).toHaveLength(2);
  expect(calls[1]).toBeGreaterThan(0);
  expect(calls[1]).toBeLessThan(1);
});

test.each([
  ['hero', '-F XX'],
  ['castle', 'M- XX'],
])('it says when the %s is missing', (missing, drawing) => {
  expect(checkLevel(stageOf(drawing), toTheEnd)).toEqual({ type: 'incomplete', missing });
});

test('on random levels every run wins when replayed, and few are left undecided', async () => {
  const counts = { clearable: 0, impossible: 0, undecided: 0, incomplete: 0 };
  for (const stage of await fc.sample(smallStages, { seed: 1, numRuns: 150 })) {
    let calls = 0;
    const verdict = checkLevel(stage, () => ++calls < 3);
    counts[verdict.type]++;
    if (verdict.type !== 'clearable') continue;
    const game = new Game(stage);
    inputsOf(verdict.run).forEach((input) => game.step(input));
    expect(game.outcome).toBe('won');
  }
  expect(counts.clearable).toBeGreaterThan(50);
  expect(counts.undecided).toBeLessThan(30);
});
