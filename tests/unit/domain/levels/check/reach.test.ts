import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PaddedGrid } from '../../../../../src/domain/levels/check/padded-grid';
import { driftFromRest } from '../../../../../src/domain/levels/check/launches';
import { layersByFlags } from '../../../../../src/domain/levels/check/layers';
import { overestimateReach } from '../../../../../src/domain/levels/check/reach';
import { CODE, OBJECT_KINDS } from '../../../../../src/domain/levels/constants';
import { cellOf, HERO, INPUT, PHYSICS } from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';

import type { Layout } from '../../../../../src/domain/levels/layout';
import { check, randomInputs, smallLayouts, layoutOf } from '../game/boards';
import { diceOf, smallBoard, switchBoard } from '../game/random-boards';

/** Tells whether the hero is inside the over-estimate, and inside its layer for the game's flags. */
function watcher(layout: Layout): (game: Game) => boolean {
  const space = new PaddedGrid(layout);
  const reach = overestimateReach(space);
  const layers = layersByFlags(space, reach);
  return ({ hero: { x, y }, world }) => {
    const own = layers ? layers.get(world.flags)?.reach : reach;
    const isTouched = (cell) => reach.touched[cell] === 1 && own?.touched[cell] === 1;
    return [cellOf(y), cellOf(y + HERO.height - 1)].every(
      (row) =>
        row >= layout.rows ||
        (isTouched(space.cellAt(row, cellOf(x))) &&
          isTouched(space.cellAt(row, cellOf(x + HERO.width - 1)))),
    );
  };
}

/** A search that owes nothing to the checker: breadth first, with lives to spare and no castle. */
function staysInside(layout: Layout, hold: number, blurBits: number): boolean {
  const isInside = watcher(layout);
  const cells = layout.cells.map((code) => (code === CODE.castle ? CODE.empty : code));
  const game = new Game({ ...layout, cells });
  game.lives = 1_000;
  const seen = new Set<number>();
  const states = [game.save()];
  for (const saved of states) {
    for (const input of [0, 1, 2, 4, 5, 6]) {
      game.restore(saved);
      for (let step = 0; step < hold; step++) {
        game.step(input);
        if (!isInside(game)) return false;
      }
      const { x, y, vx, vy, jumpKeyDown } = game.hero;
      const place = (y >> blurBits) * 1_024 + (x >> blurBits);
      const motion = ((place * 16 + (vx >> 6)) * 32 + (vy >> 6)) * 2 + Number(jumpKeyDown);
      const key = motion * 16 + game.world.flags;
      if (game.outcome === 'playing' && !seen.has(key)) states.push(game.save());
      seen.add(key);
    }
  }
  return true;
}

test('random play never leaves the over-estimate', async () => {
  await fc.assert(
    fc.property(smallLayouts, randomInputs, (layout, inputs) => {
      const isInside = watcher(layout);
      const game = new Game(layout);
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
    fc.property(smallLayouts, (layout) => staysInside(layout, 5, 9)),
    { seed: 2, numRuns: 15, endOnFailure: true },
  );
});

test.each(['classic', 'high'] as const)(
  'the longest %s leaps, at every step of the run-up, stay inside it',
  (jump) => {
    const layout = layoutOf(`M${'-'.repeat(29)} XXXX ${'- '.repeat(20)}`, { jump });
    const isInside = watcher(layout);
    for (let shuffle = 0; shuffle < 12; shuffle++) {
      for (let takeOff = 30; takeOff < 70; takeOff++) {
        const game = new Game(layout);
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
        const layout = layoutOf(lines.join(' '), { jump });
        const isInside = watcher(layout);
        return [INPUT.left, INPUT.right].every((held) => {
          const game = new Game(layout);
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
  const game = new Game(layoutOf(`M${'-'.repeat(20)} ${'- '.repeat(20)}`, { jump }));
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
        const layout = layoutOf(`M${'-'.repeat(19)} ${'- '.repeat(drop)}${ledge}`, { jump });
        const isInside = watcher(layout);
        const game = new Game(layout);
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

const BOARDS = Number(process.env.RECREO_BOARDS ?? 300);
const boards = [
  ...Array.from({ length: BOARDS }, (_, seed) => smallBoard(seed)),
  ...Array.from({ length: BOARDS / 2 }, (_, seed) => switchBoard(seed)),
];

test('the random boards hold every kind', () => {
  const missing = OBJECT_KINDS.filter(
    (kind) => !boards.some(({ cells }) => cells.includes(CODE[kind])),
  );
  expect(missing).toEqual([]);
});

test('with any kinds, random play never leaves the over-estimate nor wins an impossible board', () => {
  let impossible = 0;
  for (const [seed, layout] of boards.entries()) {
    const isInside = watcher(layout);
    const isImpossible = check(layout, () => false).type === 'impossible';
    if (isImpossible) impossible++;
    const dice = diceOf(seed);
    const game = new Game(layout);
    game.lives = 1_000;
    // Going back to any earlier state reaches further than one long game would.
    const states = [game.save()];
    for (let stretch = 0; stretch < 300; stretch++) {
      if (!game.isPlaying() || dice(8) === 0) game.restore(states[dice(states.length)]);
      const input = dice(8);
      for (let steps = 1 + dice(30); steps > 0; steps--) {
        game.step(input);
        if (!isInside(game) || (isImpossible && game.hasWon())) expect.fail(`Board ${seed}`);
      }
      if (game.isPlaying()) states.push(game.save());
    }
  }
  expect(impossible).toBeGreaterThan(BOARDS / 5);
}, 600_000);

test('with any kinds, a search of an impossible board never leaves the over-estimate', () => {
  const impossible = boards.filter((layout) => check(layout, () => false).type === 'impossible');
  for (const layout of impossible.slice(0, BOARDS / 16)) {
    expect(staysInside(layout, 6, 9), `Board ${boards.indexOf(layout)}`).toBe(true);
  }
}, 600_000);
