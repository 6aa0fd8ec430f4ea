import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  COUNTDOWN,
  EVENT,
  INPUT,
  MOST_RUN_STEPS,
} from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import { type Run, wins } from '../../../../../src/domain/levels/game/run';
import { Buttons } from '../../../../../src/worker/levels/play/buttons';
import { PlacedNames } from '../../../../../src/worker/levels/play/game-matrix';
import { type PlayMode, PlaySession } from '../../../../../src/worker/levels/play/session';
import { levelOf } from './levels';

const STEP = 1000 / 60;
const WAIT = COUNTDOWN.beats * COUNTDOWN.steps;
const VIEW = { width: 400, height: 200, scale: 1 };
const STROLL = levelOf('Mo+---F', 'XXXXXXX').layout();
const COURSE = levelOf(
  '-------oo-----#--------------F',
  '-M+-+--g--#--k---g--o--#--g--#',
  'XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX',
).layout();

function begin(
  layout = COURSE,
  mode: PlayMode = 'play',
  best?: Run | Run[],
  computer?: Run,
  hasRoom = true,
) {
  const buttons = new Buttons();
  const offered: Run[] = [];
  const leaders = [best ?? []].flat().map((run) => ({ by: 'player', ...run }));
  function offer(run: Run) {
    if (run.steps >= leaders[0]?.steps) return 'not-best';
    if (!hasRoom) return 'no-room';
    leaders[0] = { by: 'player', ...run };
    offered.push(run);
    return 'kept';
  }
  const session = new PlaySession(
    {
      layout,
      leaders: () => [...leaders],
      computer,
      buttons,
      offer,
      look: 'meadow',
      names: new PlacedNames(levelOf('-')),
    },
    mode,
  );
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
  const snapshot = ({ game }: PlaySession) => ({
    ...game.save(),
    cells: [...game.world.cells],
    enemies: game.actors.all.map(({ x, y, phase }) => [x, y, phase]),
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
    const { session, frames } = begin(levelOf('M-F', '-XX').layout());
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
      expect(session.status).toMatchObject({ phase: 'won', record: undefined });
      expect(offered).toEqual([]);
    }
  });

  it('continues from a checkpoint with the clock running on, and sets no record', () => {
    const { session, buttons, frames, offered } = begin(levelOf('F-M!o^', 'XXXXXX').layout());
    buttons.hold(INPUT.right);
    frames(100);
    const { steps } = session.status;
    expect(session.status).toMatchObject({ phase: 'spiked', points: 1, canContinue: true });
    session.continue();
    expect(session.status).toMatchObject({ phase: 'playing', points: 0, steps });
    buttons.hold(INPUT.left);
    frames(100);
    expect(session.status).toMatchObject({ phase: 'won', record: 'practice' });
    expect(offered).toEqual([]);
  });

  it.each([0, 1])(
    'starts from a cell in row %i, on top of what is solid, and sets no record',
    (row) => {
      const { session, buttons, frames, offered } = begin(STROLL, { from: { row, column: 4 } });
      buttons.hold(INPUT.right);
      frames(100);
      expect(session.status).toMatchObject({ phase: 'won', points: 0, record: 'practice' });
      expect(offered).toEqual([]);
    },
  );

  it('names the limit when a win is too long to keep', () => {
    const { session, buttons, frames } = begin(STROLL);
    frames(MOST_RUN_STEPS / 6, 6 * STEP);
    buttons.hold(INPUT.right);
    frames(100);
    expect(session.status).toMatchObject({ phase: 'won', record: 'too-long' });
  });

  it('says so when the file has no room for a best run', () => {
    const { session, buttons, frames } = begin(STROLL, 'play', undefined, undefined, false);
    buttons.hold(INPUT.right);
    frames(100);
    expect(session.status).toMatchObject({ phase: 'won', record: 'no-room' });
  });

  it('labels the computer’s ghost as such, and takes a slower win as the record', () => {
    const { session, buttons, frames } = begin(STROLL, 'race', undefined, strollAfter(0));
    frames(WAIT + 50);
    buttons.hold(INPUT.right);
    frames(200);
    expect(session.status).toMatchObject({ mode: 'race-computer', record: 'set' });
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
    expect(session.status).toMatchObject({ record: 'set', bestSteps: strollAfter(0).steps });
    session.restart();
    frames(WAIT + 30);
    const [ghost, hero] = session.scene(VIEW).figures;
    expect(ghost.feet).toEqual(hero.feet);
  });

  it('counts a timed try down, and starts its clock with the first step that can be played', () => {
    const { session, buttons, frames, offered } = begin(STROLL, 'timed');
    buttons.hold(INPUT.right);
    const beats = [session.status.countdown];
    for (let beat = 0; beat < 3; beat++) {
      expect(session.game.steps).toBe(0);
      frames(COUNTDOWN.steps);
      beats.push(session.status.countdown);
    }
    frames(200);
    expect([beats, offered]).toEqual([[3, 2, 1, 0], [strollAfter(0)]]);
  });

  const CLASS = [...'ABCDEFG'].map((name, place) => ({ ...strollAfter(10 * place), name }));
  const namesShown = (session) => session.scene(VIEW).figures.map(({ owner }) => owner?.name);

  it('races the five fastest ghosts, each with its name', () => {
    const { session } = begin(STROLL, 'race', CLASS, strollAfter(0));
    expect(namesShown(session)).toEqual([...'EDCBA', undefined]);
  });

  it('plays a contest back until its last runner arrives, and offers no run', () => {
    const { session, frames, offered } = begin(STROLL, 'contest', CLASS);
    expect(namesShown(session)).toEqual([...'GFEDCBA']);
    frames(WAIT + CLASS[6].steps - 1);
    expect(session.status.phase).toBe('playing');
    frames(100);
    expect(session.status).toMatchObject({ phase: 'won', steps: CLASS[6].steps });
    expect(offered).toEqual([]);
  });
});

it('one touch costs one life, and a 100-row fall along stacked walls ends on a one-cell floor', () => {
  // The hero drops on a mushroom, meets a koopa that walks the other way, and goes down the shaft.
  const shaft = [...Array(99).fill('#-#'), '#o#', '#X#'];
  const rows = ['#----M', '#-k--+', `#-${'X'.repeat(61)}F`, ...shaft];
  const { session, buttons, frames } = begin(
    levelOf(...rows.map((row) => row.padEnd(64, '-'))).layout(),
  );
  buttons.hold(INPUT.left);
  frames(600);
  expect(session.status).toMatchObject({ phase: 'playing', points: 1, lives: 1 });
});
