import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Airspace } from '../../../../../src/domain/levels/check/airspace';
import { driftFromRest } from '../../../../../src/domain/levels/check/launches';
import { overestimateReach } from '../../../../../src/domain/levels/check/reach';
import { CODE } from '../../../../../src/domain/levels/constants';
import { HERO, INPUT, PHYSICS } from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import { cellOf } from '../../../../../src/domain/levels/game/terrain';
import type { Stage } from '../../../../../src/domain/levels/stage';
import { randomInputs, smallStages, stageOf } from '../game/boards';

/** Tells whether the hero is inside the over-estimate. A castle outside it is called impossible. */
function watcher(stage: Stage): (game: Game) => boolean {
  const space = new Airspace(stage);
  const { touched } = overestimateReach(space);
  return ({ hero: { x, y } }) =>
    [cellOf(y), cellOf(y + HERO.height - 1)].every(
      (row) =>
        row >= stage.rows ||
        (touched[space.cellAt(row, cellOf(x))] === 1 &&
          touched[space.cellAt(row, cellOf(x + HERO.width - 1))] === 1),
    );
}

/** A search that owes nothing to the checker: breadth first, with lives to spare and no castle. */
function staysInside(stage: Stage, hold: number, blurBits: number): boolean {
  const isInside = watcher(stage);
  const cells = stage.cells.map((code) => (code > CODE.koopa && code !== CODE.hero ? 0 : code));
  const game = new Game({ ...stage, cells });
  game.lives = 1_000;
  const seen = new Set<number>();
  const moments = [game.save()];
  for (const moment of moments) {
    for (const input of [0, 1, 2, 4, 5, 6]) {
      game.restore(moment);
      for (let step = 0; step < hold; step++) {
        game.step(input);
        if (!isInside(game)) return false;
      }
      const { x, y, vx, vy, jumpKeyDown } = game.hero;
      const place = (y >> blurBits) * 1_024 + (x >> blurBits);
      const key = ((place * 16 + (vx >> 6)) * 32 + (vy >> 6)) * 2 + Number(jumpKeyDown);
      if (game.outcome === 'playing' && !seen.has(key)) moments.push(game.save());
      seen.add(key);
    }
  }
  return true;
}

test('random play never leaves the over-estimate', async () => {
  await fc.assert(
    fc.property(smallStages, randomInputs, (stage, inputs) => {
      const isInside = watcher(stage);
      const game = new Game(stage);
      return inputs.every((input) => {
        game.step(input);
        return isInside(game);
      });
    }),
    { seed: 1, numRuns: 600 },
  );
});

test('a search of the whole level never leaves the over-estimate', async () => {
  await fc.assert(
    fc.property(smallStages, (stage) => staysInside(stage, 5, 9)),
    { seed: 2, numRuns: 15, endOnFailure: true },
  );
});

test.each(['classic', 'high'] as const)(
  'the longest %s leaps, at every step of the run-up, stay inside it',
  (jump) => {
    const stage = stageOf(`M${'-'.repeat(29)} XXXX ${'- '.repeat(20)}`, { jump });
    const isInside = watcher(stage);
    for (let shuffle = 0; shuffle < 12; shuffle++) {
      for (let takeOff = 30; takeOff < 70; takeOff++) {
        const game = new Game(stage);
        while (game.outcome === 'playing') {
          const pausing = game.steps >= shuffle && game.steps < 16;
          game.step((pausing ? 0 : 2) | (game.steps >= takeOff ? 4 : 0));
          if (!isInside(game)) expect.fail(`Outside at step ${game.steps}`);
        }
      }
    }
  },
);

test.each(['classic', 'high'] as const)(
  'a %s fall from a start in mid-air stays inside it, past ledges and onto goombas',
  async (jump) => {
    const row = fc.array(fc.constantFrom(...'------------Xg'), { minLength: 15, maxLength: 15 });
    const rows = fc.array(fc.noBias(row), { minLength: 14, maxLength: 14 });
    await fc.assert(
      fc.property(rows, randomInputs, (below, later) => {
        const lines = ['-------M', '-', ...below.map((letters) => letters.join(''))];
        const stage = stageOf(lines.join(' '), { jump });
        const isInside = watcher(stage);
        return [INPUT.left, INPUT.right].every((held) => {
          const game = new Game(stage);
          return [...Array(60).fill(held), ...later].every((input) => {
            game.step(input);
            return isInside(game);
          });
        });
      }),
      { seed: 3, numRuns: 100 },
    );
  },
);

test.each(['classic', 'high'] as const)('the drift of a %s fall is the real one', (jump) => {
  const game = new Game(stageOf(`M${'-'.repeat(20)} ${'- '.repeat(20)}`, { jump }));
  const { x } = game.hero;
  const feetRow = () => cellOf(game.hero.y + HERO.height - 1);
  for (let rows = 1; rows < 20; rows++) {
    while (feetRow() <= rows) game.step(INPUT.right);
    expect(driftFromRest(rows, PHYSICS[jump])).toBe(game.hero.x - x);
  }
});

test.each(['classic', 'high'] as const)(
  'a %s jump from any ledge that a first fall only just reaches stays inside it',
  (jump) => {
    let landings = 0;
    for (let drop = 0; drop < 16; drop++) {
      for (let across = 1; across < 10; across++) {
        const ledge = `${'-'.repeat(across)}X`;
        const stage = stageOf(`M${'-'.repeat(19)} ${'- '.repeat(drop)}${ledge}`, { jump });
        const isInside = watcher(stage);
        const game = new Game(stage);
        while (game.outcome === 'playing' && !game.hero.grounded) game.step(INPUT.right);
        if (game.hero.grounded) landings++;
        while (game.outcome === 'playing') {
          game.step(INPUT.right | INPUT.jump);
          if (!isInside(game)) expect.fail(`Outside from ${drop} down and ${across} across`);
        }
      }
    }
    expect(landings).toBeGreaterThan(10);
  },
);
