import { describe, expect, test } from 'vitest';
import { CODE, KINDS, OBJECT_KINDS } from '../../../../../src/domain/levels/constants';
import { isPresent } from '../../../../../src/domain/levels/game/actors';
import { CELL, cellOf, EVENT, HERO } from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import { check, layoutOf, type Rules } from './boards';
import { climb, feet, hold, JUMP, LEFT, NONE, RIGHT, until } from './play';
import { diceOf, smallBoard } from './random-boards';

const play = (drawing: string, rules?: Rules) => new Game(layoutOf(drawing, rules));
const column = ({ hero }: Game) => cellOf(hero.x + HERO.width / 2);

function isInsideSolid({ hero, world }: Game): boolean {
  return [hero.y, hero.y + HERO.height - 1].some((y) =>
    [hero.x, hero.x + HERO.width - 1].some((x) => world.isSolid(cellOf(y), cellOf(x))),
  );
}

test('every kind has a code and a letter of its own, and the new ones a sound', () => {
  for (const part of ['code', 'letter'] as const) {
    expect(new Set(OBJECT_KINDS.map((kind) => KINDS[kind][part])).size).toBe(OBJECT_KINDS.length);
  }
  expect(
    OBJECT_KINDS.filter((kind) => KINDS[kind].group !== 'basics' && !KINDS[kind].sound),
  ).toEqual([]);
});

describe('spikes', () => {
  test('lose the game whatever the lives, even while blinking', () => {
    const game = play('M+^F XXXX');
    game.hero.blinking = 500;
    until(game, RIGHT, EVENT.lost);
    expect(game).toMatchObject({ outcome: 'spiked', lives: 2 });
  });

  test.each([
    ['up', 'M#- #^# -#-'],
    ['down', 'M#- #^# ---'],
    ['right', 'M-- #^# ---'],
    ['left', 'M-- -^# ---'],
    ['up', 'M-- -^- ---'],
  ])('point %s in %s', (direction, drawing) => {
    expect(play(drawing).world.placementAt(4).direction).toBe(direction);
  });

  test('on a ceiling are passed under, and touched by a jump', () => {
    const drawing = '#### -^^- M--F XXXX';
    until(play(drawing), RIGHT, EVENT.won);
    const game = play(drawing);
    hold(game, RIGHT, 12);
    until(game, JUMP, EVENT.lost);
  });
});

describe('a ledge', () => {
  test('is jumped through from below, walked through from the side, and stood on', () => {
    const game = play('-- =- -- M= XX');
    hold(game, RIGHT, 20);
    expect([column(game), feet(game)]).toEqual([1, 4]);
    until(game, JUMP, EVENT.land);
    expect(feet(game)).toBe(3);
    hold(game, NONE, 1);
    until(game, JUMP | LEFT, EVENT.land);
    expect([column(game), feet(game)]).toEqual([0, 1]);
  });

  test('does not hold feet that fail to clear it', () => {
    const game = play('= - - M X');
    until(game, JUMP, EVENT.land);
    expect(feet(game)).toBe(4);
  });

  test('carries enemies', () => {
    const game = play('M#g-# X#==#');
    hold(game, NONE, 200);
    expect(cellOf(game.actors.all[0].y)).toBe(0);
  });
});

describe('a spring', () => {
  const tower = (height: number, rules?: Rules) =>
    layoutOf(`---F ${'---# '.repeat(height - 1)} M--# XXJX`, rules);

  test.each(['classic', 'high'] as const)(
    'reaches a wall of 6 and never 7, with the %s jump',
    (jump) => {
      expect(check(tower(6, { jump })).type).toBe('clearable');
      const game = new Game(tower(7, { jump }));
      const dice = diceOf(1);
      let top = Infinity;
      for (let stretch = 0; stretch < 2_000; stretch++) {
        const input = dice(8);
        for (let steps = dice(20); steps > 0 && game.isPlaying(); steps--) {
          game.step(input);
          top = Math.min(top, feet(game));
        }
        if (!game.isPlaying()) game.restore(new Game(tower(7, { jump })).save());
      }
      expect(8 - top).toBeGreaterThan(6);
      expect(8 - top).toBeLessThan(7);
    },
  );

  test('throws as high whatever the keys, even from the start', () => {
    const heights = [NONE, JUMP].flatMap((input) =>
      (['classic', 'high'] as const).map((jump) => climb(play('M J', { jump }), input)),
    );
    expect(new Set(heights).size).toBe(1);
  });

  test('under a roof bounces the hero, who can still walk off it', () => {
    const game = play('##### M---F XXJXX');
    let events = 0;
    while (game.isPlaying() && game.steps < 200) {
      events |= game.step(RIGHT);
      expect(isInsideSolid(game)).toBe(false);
    }
    expect([game.outcome, events & EVENT.bump]).toEqual(['won', EVENT.bump]);
  });
});

describe('keys', () => {
  test.each(['rR', 'bB', 'yY'])(
    '%s: one opens every door of its colour for good',
    ([key, door]) => {
      until(play(`###### M${key}${door}-${door}F XXXXXX`), RIGHT, EVENT.won);
    },
  );

  test('open no door of another colour', () => {
    const game = play('##### MrbYF XXXXX');
    hold(game, RIGHT, 100);
    expect(column(game)).toBe(2);
  });
});

describe('a switch', () => {
  test('flips once each time that its cell is entered, and a level starts on', () => {
    const game = play('M-S--10 XXXXXXX');
    const solid = () => [game.world.isSolid(0, 5), game.world.isSolid(0, 6)];
    expect(solid()).toEqual([true, false]);
    hold(game, RIGHT, 18);
    hold(game, NONE, 60);
    expect([column(game), ...solid()]).toEqual([2, false, true]);
    hold(game, LEFT, 30);
    hold(game, RIGHT, 18);
    expect(solid()).toEqual([true, false]);
  });

  test('leaves a block open until the hero is out of it', () => {
    const game = play('M0S--- XXXXXX');
    while (game.world.flags === 0) game.step(RIGHT);
    expect([game.world.isSolid(0, 1), isInsideSolid(game)]).toEqual([false, false]);
    hold(game, RIGHT, 15);
    expect(game.world.isSolid(0, 1)).toBe(true);
  });

  test('leaves a block open until an enemy is out of it', () => {
    const game = play('M-S#g0--# XXXXXXXXX');
    hold(game, NONE, 15);
    while (game.world.flags === 0) game.step(RIGHT);
    expect(game.world.isSolid(0, 5)).toBe(false);
    hold(game, NONE, 300);
    expect(game.world.isSolid(0, 5)).toBe(true);
    expect(cellOf(game.actors.all[0].x)).toBeGreaterThan(5);
  });
});

test('a crumbling block is gone for good half a second after it is first stood on', () => {
  const game = play('M- -- %- -- XX');
  until(game, NONE, EVENT.land);
  hold(game, JUMP, 29);
  expect(game.world.isSolid(2, 0)).toBe(true);
  hold(game, NONE, 1);
  expect(game.world.isSolid(2, 0)).toBe(false);
  hold(game, NONE, 600);
  expect(feet(game)).toBe(4);
});

test.each([
  ['coin', { points: 1, lives: 1 }],
  ['life', { points: 0, lives: 2 }],
] as const)('a prize block gives a %s at the first bump only, and stays solid', (prize, after) => {
  const game = play('? - M X', { set: { '?': [{ prize }] } });
  for (let bumps = 0; bumps < 2; bumps++) {
    until(game, JUMP, EVENT.bump);
    until(game, NONE, EVENT.land);
    expect(game).toMatchObject(after);
  }
});

describe('a brick', () => {
  test('breaks from below, and not from above or from the side', () => {
    const game = play(':- -- M: :X');
    hold(game, RIGHT, 20);
    hold(game, LEFT, 20);
    until(game, JUMP, EVENT.bump);
    expect([0, 5, 6].map((cell) => game.world.cells[cell])).toEqual([
      CODE.empty,
      CODE.brick,
      CODE.brick,
    ]);
  });

  test('that has gone no longer carries an enemy', () => {
    const game = play('#g-# #::# ---- -M-- XXXX');
    game.lives = 9;
    until(game, JUMP, EVENT.bump);
    hold(game, NONE, 100);
    expect(cellOf(game.actors.all[0].y)).toBe(3);
  });
});

describe('a moving ledge', () => {
  test('goes 4 cells to the right and back by the clock alone, and carries the hero', () => {
    const game = play('M------ ~------');
    hold(game, NONE, 128);
    expect([game.actors.all[0].x / CELL, column(game), feet(game)]).toEqual([4, 4, 1]);
    hold(game, NONE, 128);
    expect([game.actors.all[0].x, column(game)]).toEqual([0, 0]);
  });

  test.each(['up', 'down'] as const)('keeps the hero on his feet going %s', (direction) => {
    const game = play('- - - M - ~ - - -', { set: { '~': [{ direction, distance: 3 }] } });
    until(game, NONE, EVENT.land);
    for (let step = 0; step < 400; step++) {
      game.step(NONE);
      expect([game.hero.grounded, feet(game) * CELL]).toEqual([true, game.actors.all[0].y]);
    }
  });

  test('passes through the hero rather than press him into a ceiling', () => {
    const game = play('- # - M - ~ - X', { set: { '~': [{ direction: 'up', distance: 5 }] } });
    for (let step = 0; step < 200; step++) {
      game.step(NONE);
      expect(isInsideSolid(game)).toBe(false);
    }
    expect([game.outcome, feet(game)]).toEqual(['playing', 7]);
  });

  test('slides from under the hero at a wall', () => {
    const game = play('M-#--- ~-#--- --#--- XXXXXX');
    hold(game, NONE, 128);
    expect([column(game), feet(game), isInsideSolid(game)]).toEqual([1, 3, false]);
  });

  test('turns at the edge of the board', () => {
    const game = play('M-- ~--', { set: { '~': [{ distance: 16 }] } });
    hold(game, NONE, 128);
    expect(game.actors.all[0].x).toBe(0);
  });
});

describe('a portal', () => {
  test('puts the hero in its pair, at rest, and only when it is entered', () => {
    const game = play('M@#-@- XXXXXX');
    until(game, RIGHT, EVENT.thrown);
    expect([column(game), game.hero.vx, game.hero.vy]).toEqual([4, 0, 0]);
    hold(game, NONE, 60);
    hold(game, RIGHT, 20);
    expect(column(game)).toBe(5);
    until(game, LEFT, EVENT.thrown);
    expect(column(game)).toBe(1);
  });

  test('pairs by number, or else in reading order', () => {
    const { world } = play('M@@@@@', { set: { '@': [{ pair: 7 }, {}, {}, { pair: 7 }] } });
    expect([1, 2, 3, 4, 5].map((cell) => world.placementAt(cell).exit)).toEqual([
      4,
      3,
      2,
      1,
      undefined,
    ]);
  });

  test('with no pair does nothing', () => {
    until(play('M@F XXX'), RIGHT, EVENT.won);
  });

  test('whose exit is walled in leaves the hero there, unharmed', () => {
    const game = play('---#- M@#@# XXXXX');
    hold(game, RIGHT | JUMP, 3);
    hold(game, RIGHT, 100);
    expect([column(game), game.outcome, isInsideSolid(game)]).toEqual([3, 'playing', false]);
  });
});

describe('a cannon', () => {
  const hurtAt = (game: Game) => {
    game.lives = 9;
    return hold(game, NONE, 600).flatMap((events, step) => (events & EVENT.hurt ? [step] : []));
  };

  test('fires on a fixed beat, and each shot costs a life', () => {
    const [first, second, third] = hurtAt(play('C---M XXXXX'));
    expect([second - first, third - second]).toEqual([180, 180]);
  });

  test('reaches 16 cells and no further, either way', () => {
    const row = (gap: number) => `C${'-'.repeat(gap)}M`;
    const floor = 'X'.repeat(20);
    expect(hurtAt(play(`${row(15)} ${floor}`))).not.toEqual([]);
    expect(hurtAt(play(`${row(16)} ${floor}`))).toEqual([]);
    expect(
      hurtAt(play(`M${'-'.repeat(15)}C ${floor}`, { set: { C: [{ direction: 'left' }] } })),
    ).not.toEqual([]);
  });

  test('is stopped by a solid cell, and not by a ledge', () => {
    expect(hurtAt(play('C-#-M XXXXX'))).toEqual([]);
    expect(hurtAt(play('C-=-M XXXXX'))).not.toEqual([]);
  });
});

test('a patroller turns at ledges where a goomba falls, and can be stomped', () => {
  const game = play('M--p----g X-XXX--XX');
  hold(game, NONE, 500);
  expect(game.actors.all.map(isPresent)).toEqual([true, false]);
  until(play('M - - p X'), NONE, EVENT.stomp);
});

test('an enemy has its own direction, or else the level’s', () => {
  const { actors } = play('M#gg XXXX', { enemies: 'left', set: { g: [{ direction: 'right' }] } });
  expect(actors.all.map(({ facing }) => facing)).toEqual([1, -1]);
});

describe('a checkpoint', () => {
  test('brings back the whole game as it was when it was touched', () => {
    const game = play('Mo!or^F XXXXXXX -g----- XXXXXXX');
    while (!game.checkpoint) game.step(RIGHT);
    const then = () => structuredClone([game.save(), game.world.cells]);
    const touched = then();
    until(game, RIGHT, EVENT.lost);
    game.restore(game.checkpoint);
    expect(then()).toEqual(touched);
    expect(game).toMatchObject({ outcome: 'playing', points: 1 });
  });

  test('touched in the step of a loss does not count', () => {
    const game = play('M- -- -- !^ XX');
    game.hero.x = CELL - HERO.width / 2;
    game.hero.y = 3 * CELL - HERO.height;
    game.hero.vy = 700;
    game.lives = 0;
    game.step(NONE);
    expect([game.world.isAltered(6), game.isPlaying(), game.checkpoint]).toEqual([
      true,
      false,
      undefined,
    ]);
  });
});

test('with every coin required, the castle opens only after the last', () => {
  const game = play('MoF-o XXXXX', { coins: 'all' });
  hold(game, RIGHT, 60);
  expect(game).toMatchObject({ outcome: 'playing', coinsLeft: 0 });
  until(game, LEFT, EVENT.won);
});

test('on random boards the hero is never inside a solid, and a restored game goes on alike', () => {
  for (let seed = 0; seed < 150; seed++) {
    const dice = diceOf(seed);
    const [game, straight] = [new Game(smallBoard(seed)), new Game(smallBoard(seed))];
    for (let stretch = 0; stretch < 30 && game.isPlaying(); stretch++) {
      const saved = game.save();
      hold(game, dice(8), dice(60));
      game.restore(saved);
      const [input, steps] = [dice(8), 1 + dice(30)];
      for (let step = 0; step < steps; step++) {
        if (game.step(input) !== straight.step(input) || isInsideSolid(game))
          expect.fail(`Board ${seed}`);
      }
    }
    expect([game.save(), game.world.cells]).toEqual([straight.save(), straight.world.cells]);
  }
});
