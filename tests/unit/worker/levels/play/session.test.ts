import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EVENT, INPUT } from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import { type BestRun, wins } from '../../../../../src/domain/levels/game/run';
import { Buttons } from '../../../../../src/worker/levels/play/buttons';
import { type PlayMode, Session } from '../../../../../src/worker/levels/play/session';
import { levelOf } from './levels';

const STEP = 1000 / 60;
const VIEW = { width: 400, height: 200, scale: 1 };
const STROLL = levelOf('Mo+---F', 'XXXXXXX').stage();
const COURSE = levelOf(
  '-------oo-----#--------------F',
  '-M+-+--g--#--k---g--o--#--g--#',
  'XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX',
).stage();

function begin(stage = COURSE, mode: PlayMode = 'play', best?: BestRun) {
  const buttons = new Buttons();
  const offered: BestRun[] = [];
  const offer = (run: BestRun) => offered.push(run) > 0;
  const session = new Session({ stage, best, buttons, offer }, mode);
  let now = 5000;
  session.advance(now);
  /** Shows frames, and returns their events. */
  const frames = (count: number, apart = STEP) => {
    let events = 0;
    for (let frame = 0; frame < count; frame++) events |= session.advance((now += apart));
    return events;
  };
  return { session, buttons, offered, frames };
}

function strollAfter(wait: number) {
  const { buttons, frames, offered } = begin(STROLL);
  frames(wait);
  buttons.hold(INPUT.right);
  frames(200);
  return offered[0];
}

describe('the pace', () => {
  it.each([30, 60, 144])(
    'gives the same game for the same inputs at %i frames a second',
    async (rate) => {
      const inputs = fc.array(fc.nat(7), { minLength: 30, maxLength: 60 });
      const property = fc.property(inputs, (sixthsOfASecond) => {
        const { session, buttons, frames } = begin();
        const model = new Game(COURSE);
        for (const input of sixthsOfASecond) {
          buttons.hold(input);
          frames(rate / 6, 1000 / rate);
          for (let step = 0; step < 10; step++) model.step(input);
        }
        expect(session.game.save()).toEqual(model.save());
      });
      await fc.assert(property, { seed: 1, numRuns: 30 });
    },
  );

  it('keeps time when frames come unevenly', () => {
    const { session, frames } = begin(STROLL);
    for (let round = 0; round < 100; round++) for (const gap of [3, 41, 16, 40]) frames(1, gap);
    expect(session.status.steps).toBe(600);
  });

  it('does not make up for the time that a tab was hidden', () => {
    const { session, frames } = begin();
    frames(1, 3_600_000);
    frames(1);
    expect(session.status.steps).toBe(7);
  });

  it('slows down under load, but plays every step', () => {
    const run = strollAfter(20);
    const { session, frames } = begin(STROLL, { watch: run });
    frames(5, 1000);
    expect(session.status).toMatchObject({ phase: 'playing', steps: 30 });
    frames(50, 1000);
    expect(session.status).toMatchObject({ phase: 'won', steps: run.steps, points: 1, lives: 2 });
  });
});

describe('the buttons', () => {
  it('count a tap that is over before the next step', () => {
    const { buttons, frames } = begin();
    buttons.hold(INPUT.jump);
    buttons.hold(INPUT.none);
    expect(frames(1) & EVENT.jump).toBeTruthy();
    expect(buttons.read()).toBe(INPUT.none);
  });

  it('count a release that is over before the next step', () => {
    const { buttons, frames } = begin();
    buttons.hold(INPUT.jump);
    frames(1);
    expect(frames(60) & EVENT.jump).toBeFalsy();
    buttons.hold(INPUT.none);
    buttons.hold(INPUT.jump);
    expect(frames(2) & EVENT.jump).toBeTruthy();
  });

  it('forget a tap made during a pause', () => {
    const { session, buttons, frames } = begin();
    session.pause();
    buttons.hold(INPUT.jump);
    buttons.hold(INPUT.none);
    session.resume();
    expect(frames(5) & EVENT.jump).toBeFalsy();
  });
});

describe('pause and restart', () => {
  const snapshot = ({ game }: Session) => ({
    ...game.save(),
    cells: [...game.world.stage.cells],
    enemies: game.world.enemies.map(({ x, y, present }) => [x, y, present]),
  });

  it('stops the clock, the hero and the enemies, and goes on from there', () => {
    const { session, buttons, frames } = begin();
    buttons.hold(INPUT.right);
    frames(10);
    session.pause();
    const paused = snapshot(session);
    frames(100);
    expect(snapshot(session)).toEqual(paused);
    session.resume();
    frames(2);
    expect(session.status).toMatchObject({ phase: 'playing', steps: 11 });
  });

  it('puts everything back to the start, even from a pause', () => {
    const { session, buttons, frames } = begin(STROLL);
    const start = snapshot(session);
    buttons.hold(INPUT.right);
    frames(30);
    session.pause();
    expect(session.status).toMatchObject({ points: 1, lives: 2 });
    session.restart();
    expect(snapshot(session)).toEqual(start);
    expect(session.status).toMatchObject({ phase: 'playing', points: 0, lives: 1, steps: 0 });
  });

  it('keeps the end screen when focus is lost, and comes to rest', () => {
    const { session, frames } = begin(levelOf('M-F', '-XX').stage());
    frames(60);
    session.pause();
    expect(session.status.phase).toBe('fell');
    frames(300);
    expect(session.isMoving).toBe(false);
  });
});

describe('runs', () => {
  it('offers a win as a run that wins again', () => {
    expect(wins(strollAfter(7), STROLL)).toBe(true);
  });

  it('offers neither a slower win nor a watched one', () => {
    const best = strollAfter(0);
    const slower = begin(STROLL, 'play', best);
    const watched = begin(STROLL, { watch: best });
    slower.frames(1);
    for (const { session, buttons, frames, offered } of [slower, watched]) {
      buttons.hold(INPUT.right);
      frames(200);
      expect(session.status).toMatchObject({ phase: 'won', isRecord: false });
      expect(offered).toEqual([]);
    }
  });

  it('runs the ghost ahead without letting it take anything', () => {
    const { session, frames } = begin(STROLL, 'race', strollAfter(0));
    frames(200);
    const [ghost, hero] = session.scene(VIEW).figures;
    expect([ghost.pose, hero.pose]).toEqual(['cheering', 'standing']);
    expect(session.status).toMatchObject({ phase: 'playing', points: 0, lives: 1 });
  });

  it('races the new record after beating the ghost', () => {
    const { session, buttons, frames } = begin(STROLL, 'race', strollAfter(50));
    buttons.hold(INPUT.right);
    frames(200);
    expect(session.status).toMatchObject({ isRecord: true, bestSteps: strollAfter(0).steps });
    session.restart();
    frames(30);
    const [ghost, hero] = session.scene(VIEW).figures;
    expect(ghost.feet).toEqual(hero.feet);
  });
});
