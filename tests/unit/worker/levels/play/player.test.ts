import { afterEach, expect, test, vi } from 'vitest';
import { applyChange } from '../../../../../src/domain/levels/change';
import { rankRuns } from '../../../../../src/domain/levels/contest/ranking';
import { Player } from '../../../../../src/worker/levels/play/player';
import { openLink, valueOf } from '../../support';
import { levelOf } from './levels';

afterEach(() => vi.restoreAllMocks());

const WALK = 42;

async function sitDown(state = levelOf('M-oo-F', 'XXXXXX'), room?: () => number) {
  const player = new Player({
    state,
    title: 'Hill',
    room,
    commit: (change) => applyChange(state, change),
  });
  await player.recall();
  return {
    state,
    player,
    win: (wait) => player.offer({ physics: 1, steps: wait + WALK, keys: `-${wait} R${WALK}` }),
    waits: () =>
      rankRuns(state.runs, state.layout()).rows.map(({ name, steps }) => [name, steps - WALK]),
  };
}

test('the name is asked once, takes the best win so far, and is there next time', async () => {
  const { player, win, waits } = await sitDown();
  win(5);
  expect([await player.shouldAskName(), await player.shouldAskName()]).toEqual([true, false]);
  win(9);
  await player.rename(' Ana ', true);
  expect(waits()).toEqual([['Ana', 5]]);

  const later = await sitDown();
  later.win(7);
  expect([await later.player.shouldAskName(), later.waits()]).toEqual([false, [['Ana', 7]]]);
});

test('a run from before names were kept stays nobody’s', async () => {
  const { state, player, win, waits } = await sitDown();
  state.runs = [{ by: 'player', physics: 1, steps: 9 + WALK, keys: `-9 R${WALK}` }];
  win(5);
  await player.rename('Ana', true);
  expect(waits()).toEqual([
    ['Ana', 5],
    [undefined, 9],
  ]);
});

test('on a shared tablet a win can be claimed, and the next player takes nothing', async () => {
  const { player, win, waits } = await sitDown();
  await player.rename('Ana', false);
  win(9);
  win(3);
  await player.rename('Ben', true);
  await player.rename('Cai', false);
  win(20);
  expect(waits()).toEqual([
    ['Ben', 3],
    ['Ana', 9],
    ['Cai', 20],
  ]);
  expect(await player.rename('x'.repeat(81), true)).toBe(false);
});

test('the best run is handed in under the name, even on a full disk', async () => {
  const { player, win } = await sitDown();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  win(4);
  expect(await player.handIn()).toBeUndefined();
  await player.rename('Ana', true);
  win(8);
  expect(await player.view()).toEqual({ name: 'Ana', steps: 4 + WALK });
  const { title, fragment } = await player.handIn();
  expect([title, valueOf(await openLink(fragment))]).toMatchObject([
    'Ana - Hill',
    { name: 'Ana', isWhole: true, payload: ['physics: 1', `-4 R${WALK}`] },
  ]);
  full.mockRestore();
});

test('a win that the file has no room for says so, and is handed in all the same', async () => {
  const { player, win, waits } = await sitDown(undefined, () => 0);
  expect([win(4), win(8), waits()]).toEqual(['no-room', 'no-room', []]);
  await player.rename('Ana', true);
  win(9);
  expect(await player.view()).toEqual({ name: 'Ana', steps: 4 + WALK });
  expect((await player.handIn()).text).toContain(`-4 R${WALK}`);
  await player.rename('Ben', false);
  expect(await player.handIn()).toBeUndefined();
});
