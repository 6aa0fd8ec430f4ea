import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readHandIn } from '../../../../src/domain/hand-in';
import { describeProblem } from '../../../../src/i18n/problems';
import { stopAfter } from '../../../../src/islands/levels/campaign/stops';
import { engine } from '../../../../src/worker/engine';
import { keepRuns } from '../../../../src/worker/levels/best-run';
import { createService } from '../../../../src/worker/levels/campaign/service';
import { createContest } from '../../../../src/worker/levels/contest/contest';
import { createSharedService } from '../../../../src/worker/levels/shared/service';
import { readLink } from '../../../../src/worker/transfer/link';
import { fileService } from '../../../../src/worker/transfer/service';
import { add, backUp, entries, openBytes, openTab, storedText, valueOf, wipe } from '../support';
import { tap } from './open-level';

afterEach(() => vi.restoreAllMocks());

const fixture = (name) => readFileSync(`tests/fixtures/levels/${name}`, 'utf8');
const GAME = fixture('game-1.txt');

async function openGame(text = GAME) {
  const tab = await openTab(await add(text));
  const game = createService(tab);
  return { tab, game, titles: () => game.outline().levels.map(({ title }) => title) };
}

async function follow(fragment) {
  const shared = createSharedService();
  return { shared, opened: await shared.open(fragment) };
}

describe('making a game', () => {
  test('a level is added as a copy, and edited without touching its original', async () => {
    const { tab, game, titles } = await openGame();
    const original = await add(fixture('stroll.txt'));
    const before = await storedText(original);
    const { chunks } = valueOf(await fileService.copyOf(original));
    const [id] = valueOf(await game.add([{ title: 'Copy', chunks }]));
    game.edit(id);
    valueOf(game.level.draw(tap(0, 0), 'wall'));
    await tab.autosave.settled();
    expect([titles().at(-1), await storedText(original)]).toEqual(['Copy', before]);
    expect(game.levelText(id)).toContain('#-----\nM-oo-F');
    expect(await storedText(tab.id)).toContain(game.levelText(id));
  });

  test('each command is one step of undo, and all of them are stored', async () => {
    const { tab, game, titles } = await openGame();
    const texts = [tab.text()];
    for (const command of [
      () => game.add(['meadow', 'hills'].map((example) => ({ title: example, seed: { example } }))),
      () => game.move(0, 1),
      () => game.rename(2, 'Last'),
      () => game.setAuthor('Ben'),
      () => game.remove(1),
    ]) {
      await command();
      texts.push(tab.text());
    }
    await tab.autosave.settled();
    expect(titles()).toEqual(['Colina', 'Last', 'meadow', 'hills']);
    expect([new Set(texts).size, await storedText(tab.id)]).toEqual([6, texts.at(-1)]);
    for (const text of texts.slice(0, -1).reverse()) {
      tab.undo();
      expect(tab.text()).toBe(text);
    }
  });

  test('levels past the fiftieth are refused together', async () => {
    const { game, titles } = await openGame();
    const blanks = (count) => Array(count).fill({ title: '', seed: {} });
    const { problem } = await game.add(blanks(48));
    expect([await describeProblem(problem), titles().length]).toEqual([
      'A game has at most 50 levels.',
      3,
    ]);
    expect(valueOf(await game.add(blanks(47)))).toHaveLength(47);
  });

  test('no edit makes its file too large to open, until another level makes room', async () => {
    const { tab, game } = await openGame();
    // Each takes 323 bytes of the file.
    const load = (id, count) => (game.edit(id), game.level.load('coin', '😀'.repeat(80), count));
    valueOf(load(0, 130_000));
    expect(load(1, 25_000).problem).toEqual({ code: 'file-full' });
    valueOf(load(1, 24_700));
    expect(Buffer.byteLength(tab.text())).toBeLessThan(50_000_000);
    expect(game.level.insertLines({ axis: 'column', index: 0, count: 1 }).ok).toBe(true);
    game.remove(0);
    valueOf(game.level.load('coin', '😀'.repeat(80), 1_000));
  });
});

test('a level keeps no run that would make its file too large to open', async () => {
  const tab = await openTab(await add(fixture('stroll.txt')));
  const runOf = (bytes) => ({ by: 'player', physics: 99, steps: 0, keys: 'x'.repeat(bytes) });
  expect([keepRuns(tab, [runOf(50_000_000)]), tab.state.runs]).toEqual([false, []]);
  expect(keepRuns(tab, [runOf(9)])).toBe(true);
});

describe('progress', () => {
  const states = async (playing) =>
    (await playing.map()).stops.map(
      ({ best, isOpen }) => best?.steps ?? (isOpen ? 'open' : 'shut'),
    );

  function win(playing, id, steps, coins = 0) {
    playing.choose(id);
    return playing.finish({ steps, coins });
  }

  test('opens the levels in turn, keeps the best of each, and leaves the game as it was', async () => {
    const { tab, game } = await openGame();
    expect(await states(game.playing)).toEqual(['open', 'shut']);
    await win(game.playing, 0, 90, 2);
    await win(game.playing, 0, 70, 1);
    expect(await states(game.playing)).toEqual([70, 'open']);
    await win(game.playing, 1, 100, 1);
    expect([(await game.playing.map()).total, tab.text()]).toEqual([
      { steps: 170, coins: 3 },
      GAME,
    ]);
  });

  test('follows a level into a newer link, but not into another board or another game', async () => {
    const { game } = await openGame();
    await win(game.playing, 0, 70);
    game.move(0, 1);
    const { shared } = await follow((await game.toPlay()).fragment);
    expect(await states(shared.game)).toEqual(['open', 70]);
    const { stops } = await shared.game.map();
    expect([stopAfter(stops, 0), stopAfter(stops, 1)]).toEqual([stops[1], stops[0]]);

    const other = await openGame(GAME.replace(/key: .*/, 'key: other'));
    game.edit(0);
    game.level.draw(tap(0, 0), 'wall');
    for (const { playing } of [game, other.game])
      expect(await states(playing)).toEqual(['open', 'shut']);
  });

  test('comes back from a backup, and from starting over', async () => {
    const { tab, game } = await openGame();
    await win(game.playing, 0, 70);
    const backup = await valueOf(await backUp()).file.text();
    await wipe();
    valueOf(await openBytes(backup));
    const { playing } = createService(await openTab(tab.id));
    const erased = valueOf(await playing.startOver());
    expect(await states(playing)).toEqual(['open', 'shut']);
    await playing.putBack(erased);
    expect(await states(playing)).toEqual([70, 'open']);
  });

  test('goes on when the disk is full, says so, and is stored with the next win', async () => {
    const { game } = await openGame();
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    expect((await win(game.playing, 0, 70)).problem).toEqual({ code: 'storage-full' });
    expect(await states(game.playing)).toEqual([70, 'open']);
    full.mockRestore();
    valueOf(await win(game.playing, 1, 80));
    expect((await valueOf(await backUp()).file.text()).match(/progress-1/g)).toHaveLength(2);
  });
});

describe('collecting hand-ins', () => {
  const handIn = (name, fileName, end?) =>
    readHandIn(fixture('hand-in-1.txt').replace('Begoña Peña', name).slice(0, end), fileName);
  const collect = (contest, handIns, unread = []) =>
    contest.collect({ handIns, unread }, () => true);
  const listed = async (contest) =>
    (await contest.uncounted()).map(({ name, fileName, cause }) => `${name}/${fileName}/${cause}`);

  test('lists a bad one until a good one replaces it, or the level is erased', async () => {
    const id = await add(fixture('stroll.txt'));
    const batch = [handIn('Ana', 'a'), handIn('Ben', 'b', -6), handIn('Cai', 'c', 20)];
    const first = createContest(await openTab(id));
    await collect(first, batch, ['d.txt']);
    expect(valueOf(await collect(first, batch, ['d.txt']))).toEqual({ counted: 1, uncounted: 3 });

    const tab = await openTab(id);
    const later = createContest(tab);
    expect(await listed(later)).toEqual(['Ben/b/cut-short', '/c/cut-short', '/d.txt/damaged']);
    await collect(later, [handIn('ben', 'b (1)'), handIn('Cai', 'c')]);
    expect(await listed(later)).toEqual(['/d.txt/damaged']);
    valueOf(await engine.library.erase(id));
    expect(await listed(later)).toEqual([]);
  });

  test.each([
    ['together', [[20, 5]]],
    ['the slower first', [[20], [5]]],
    ['the faster first', [[5], [20]]],
  ])('two players of one name are both ranked, with %s', async (_, batches) => {
    const contest = createContest(await openTab(await add(fixture('stroll.txt'))));
    const ana = (wait) => ({ ...handIn('Ana', 'Ana'), payload: ['physics: 1', `-${wait} R99`] });
    const rows = () => contest.ranking().rows.map(({ name, steps }) => `${name} ${steps}`);
    const collectAll = async () => {
      for (const waits of batches) await collect(contest, waits.map(ana));
    };
    await collectAll();
    await collectAll();
    const [slower, ...others] = await contest.uncounted();
    expect([rows(), slower.cause, others]).toEqual([['Ana 47'], 'not-faster', []]);

    expect(valueOf(await contest.rankApart(slower))).toBe('Ana (2)');
    expect((await contest.rankApart(slower)).ok).toBe(false);
    await collectAll();
    expect([rows(), await listed(contest)]).toEqual([['Ana 47', 'Ana (2) 62'], []]);
  });

  test('tells its progress when it is slow, and counts none if it is cancelled', async () => {
    const tab = await openTab(await add(fixture('stroll.txt')));
    const handIns = ['Ana', 'Ben', 'Cai'].map((name) => handIn(name, name));
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 1_000));
    const goesOn = vi.fn((done) => done < 2);
    const { problem } = await createContest(tab).collect({ handIns, unread: [] }, goesOn);
    expect(goesOn.mock.calls.flat()).toEqual([0, 1, 2]);
    expect([problem.code, tab.state.runs]).toEqual(['cancelled', []]);
  });
});

describe('a link to play', () => {
  const FROZEN = fixture('play-link-1.txt').trim();

  test('of version 1 opens, and stores nothing', async () => {
    const { opened } = await follow(FROZEN);
    expect(opened.value).toMatchObject({ kind: 'levels', title: 'A stroll', hasGhosts: false });
    expect(await entries()).toEqual([]);
  });

  test('holds no run and no player’s name, unless ghosts are asked for', async () => {
    const { game } = await openGame();
    const contest = createContest(await openTab(await add(game.levelText(0))));
    const hasRun = async (parcel) => {
      const { text, fragment } = await parcel;
      expect((await readLink(fragment)).text).toBe(text);
      return text.includes('[run]');
    };
    const parcels = [game.toPlay(), contest.toPlay(false), contest.toPlay(true)];
    expect(await Promise.all(parcels.map(hasRun))).toEqual([false, false, true]);
  });

  test('that is cut or changed is refused, or is the same level', async () => {
    const { opened: whole } = await follow(FROZEN);
    const change = fc.tuple(
      fc.nat(FROZEN.length - 1),
      fc.nat(3),
      fc.stringMatching(/^[\w=-]{0,2}$/),
    );
    const property = fc.asyncProperty(change, async ([at, cut, added]) => {
      const { opened } = await follow(FROZEN.slice(0, at) + added + FROZEN.slice(at + cut));
      if (opened.ok) expect(opened).toEqual(whole);
      else expect(opened.problem.code).toMatch(/^link-(damaged|newer)$/);
    });
    await fc.assert(property, { seed: 8, numRuns: 100 });
  });
});
