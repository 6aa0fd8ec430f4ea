import { afterEach, expect, it, vi } from 'vitest';
import { applyChange, type LevelChange } from '../../../../../src/domain/levels/change';
import { documentType } from '../../../../../src/domain/levels/document-type';
import { INPUT } from '../../../../../src/domain/levels/game/constants';
import { Buttons } from '../../../../../src/worker/levels/play/buttons';
import { createController } from '../../../../../src/worker/levels/play/controller';
import type { PlayStatus } from '../../../../../src/worker/levels/play/session';
import { levelOf } from './levels';

// Node has no canvas. The browser tests look at what is drawn.
vi.mock('../../../../../src/worker/levels/painter/painter', () => ({
  Painter: class {
    drawGame() {}
  },
}));

afterEach(() => vi.unstubAllGlobals());

const DISPLAY = { width: 800, height: 600, pixelRatio: 1, dark: false, reducedMotion: false };

function open(...lines: string[]) {
  let pending: ((now: number) => void) | undefined;
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (frame: typeof pending) => ((pending = frame), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (pending = undefined));
  const closing = new AbortController();
  const document = {
    state: levelOf(...lines),
    title: '',
    closed: closing.signal,
    commit: (change: LevelChange) => void applyChange(document.state, change),
    rollBack: vi.fn(),
    refresh: vi.fn(),
    subscribe: vi.fn(),
  };
  const buttons = new Buttons();
  const trails = [];
  const play = createController(document, buttons, (trail) => trails.push(trail));
  const heard: PlayStatus[] = [];
  return {
    document,
    play,
    buttons,
    heard,
    trails,
    close: () => closing.abort(),
    isLooping: () => pending !== undefined,
    start: (mode = 'play') =>
      play.start({} as OffscreenCanvas, DISPLAY, mode, (status) => heard.push(status)),
    frames(count: number) {
      for (let shown = 0; shown < count; shown++) {
        const frame = pending;
        pending = undefined;
        frame?.((now += 1000 / 60));
      }
    },
    /** The names, or else the kinds, in each cell of a row of the paused game. */
    pausedRow(row: number) {
      const { matrix } = play.pausedMatrix()!;
      return Array.from({ length: matrix.columns }, (_, column) =>
        (matrix.get(row, column) ?? []).map(({ kind, name }) => name || kind).join('+'),
      );
    },
  };
}

it('does not start without a hero or a castle', () => {
  expect([open('M-', 'XX').start(), open('-F', 'XX').start()]).toEqual([false, false]);
});

it('leaves the level as it was, apart from its best run', () => {
  const { document, buttons, heard, start, frames } = open('Mo+--F', 'XXXXXX', '-g----', 'XXXXXX');
  const before = documentType.write(document.state, '');
  buttons.hold(INPUT.right);
  start();
  frames(100);
  expect(heard.at(-1)).toMatchObject({ phase: 'won', points: 1, lives: 2, record: 'set' });
  expect(document.state.runs).toMatchObject([{ by: 'player', steps: heard.at(-1)?.steps }]);
  document.state.runs = [];
  expect(documentType.write(document.state, '')).toBe(before);
});

it('plays on through another tab’s edit, and keeps no run that the new level would not allow', () => {
  const { document, play, buttons, heard, start, frames } = open('M---F', 'XXXXX');
  start();
  document.commit({
    type: 'edit',
    moves: [
      {
        type: 'cells',
        stretches: [{ row: 0, column: 2, count: 1, object: { kind: 'wall', name: '' } }],
      },
    ],
  });
  play.restart();
  buttons.hold(INPUT.right);
  frames(100);
  expect(heard.at(-1)).toMatchObject({ phase: 'won', record: undefined });
  expect(document.state.runs).toEqual([]);
});

it('shows the paused game by cell, with names, and without what was collected or stomped', () => {
  const names = ['[names]', '1 2 Red', '2 2 Gone', '2 5 Blob', '3 7 Lucky'];
  const game = open('-M------F', '-o--g----', '#g##k#o--', 'XXXXXXXXX', ...names);
  game.start();
  game.frames(30);
  expect(game.play.pausedMatrix()).toBeUndefined();
  game.play.pause();
  expect(game.pausedRow(1)).toEqual(['', 'Red', '', '', '', '', '', '', '']);
  expect(game.pausedRow(2)).toEqual([
    'wall',
    '',
    'wall',
    'wall',
    'Blob+koopa',
    'wall',
    'Lucky',
    '',
    '',
  ]);
  expect(game.play.pausedMatrix()?.hero).toEqual({ row: 1, column: 1 });
});

it('keeps one matrix for a pause, and has the page look again when a pause begins or ends', () => {
  const { document, play, start } = open('M-F', 'XXX');
  start();
  play.pause();
  const matrix = play.pausedMatrix();
  play.pause();
  expect(play.pausedMatrix()).toBe(matrix);
  play.resume();
  expect(play.pausedMatrix()).toBeUndefined();
  expect(document.refresh).toHaveBeenCalledTimes(2);
  play.pause();
  expect(play.pausedMatrix()).not.toBe(matrix);
});

it.each([1, 2, 3, 4, 5, 6])(
  'tells the page of a race’s end, %i steps after its winner’s',
  (wait) => {
    const { document, heard, start, frames } = open('M---F', 'XXXXX');
    document.state.runs = ['R99', `-${wait} R99`].map((keys) => ({
      by: 'player',
      name: keys,
      physics: 1,
      steps: 0,
      keys,
    }));
    start('contest');
    frames(200);
    expect(heard.at(-1)?.phase).toBe('won');
  },
);

it('asks for no frames while paused, or once the document has closed', () => {
  const { play, start, frames, isLooping, close } = open('M-F', 'XXX');
  start();
  play.pause();
  frames(1);
  expect(isLooping()).toBe(false);
  play.resume();
  frames(1);
  expect(isLooping()).toBe(true);
  close();
  expect(isLooping()).toBe(false);
});

it('leaves the trail of the last try that went anywhere', () => {
  const { play, buttons, trails, start, frames } = open('M--^F', 'XXXXX');
  start();
  buttons.hold(INPUT.right);
  frames(60);
  play.restart();
  play.stop();
  const [[line]] = trails;
  expect([line[0], line.at(-1)].map(([x]) => Math.floor(x))).toEqual([0, 2]);
});

it('shows a sign’s name only while the hero is near', () => {
  const { buttons, heard, start, frames } = open(
    'M----i------F',
    'X'.repeat(13),
    '[names]',
    '1 6 Jump!',
  );
  buttons.hold(INPUT.right);
  start();
  frames(200);
  const shown = heard.map(({ sign }) => sign?.name);
  expect(shown.filter((name, index) => index === 0 || name !== shown[index - 1])).toEqual([
    undefined,
    'Jump!',
    undefined,
  ]);
});
