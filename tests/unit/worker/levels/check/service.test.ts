import { expect, test, vi } from 'vitest';
import { documentType } from '../../../../../src/domain/levels/document-type';
import { searcher } from '../../../../../src/worker/levels/check/searcher';
import { createCheckService } from '../../../../../src/worker/levels/check/service';
import { recordOf } from '../../../../../src/worker/levels/views';
import { offerRun } from '../../../../../src/worker/levels/best-run';
import { PUZZLES } from '../../../domain/levels/check/puzzles';
import { layoutOf } from '../../../domain/levels/game/boards';

const OPEN = 'M---F\nXXXXX';
const WALLED = '--#--\n--#--\nM-#-F\nXXXXX';

function open(board: string) {
  const { state } = documentType.read(`recreo level 1\n[board]\n${board}`).value;
  const listeners = [];
  const commit = vi.fn((change) => {
    documentType.apply(state, change);
    listeners.forEach((listener) => listener('edit'));
  });
  const subscribe = (listener) => listeners.push(listener);
  const document = { state, commit, subscribe };
  const service = createCheckService(document, () => undefined);
  const set = (settings) =>
    commit({
      type: 'edit',
      moves: [{ type: 'settings', settings: { ...state.settings, ...settings } }],
    });
  const answer = () => searcher.check(service.request(), 60_000, () => undefined);
  return { document, state, commit, service, set, answer };
}

test('asking stores nothing; accepting keeps the run as the computer’s, once, outside the history', async () => {
  const { state, commit, service, answer } = open(OPEN);
  const verdict = await answer();
  expect(commit).not.toHaveBeenCalled();
  service.accept(0, verdict);
  service.accept(0, verdict);
  const runs = [{ ...verdict.run, by: 'computer' }];
  expect(commit.mock.calls).toEqual([[{ type: 'runs', runs }, { undoable: false }]]);
  expect([recordOf(state), service.version()]).toEqual([undefined, 0]);
});

test('a slower win after a check is still the record', async () => {
  const { document, state, service, answer } = open(OPEN);
  service.accept(0, await answer());
  expect(offerRun(document, { by: 'player', physics: 1, steps: 133, keys: '-100 R33' })).toBe(
    'kept',
  );
  expect([recordOf(state), state.runs.length]).toEqual([133, 2]);
});

test("a player's own run is the answer, and is not taken for the computer's", async () => {
  const { state, commit, service, answer } = open(OPEN);
  const run = { physics: 1, steps: 133, keys: '-100 R33' };
  commit({ type: 'runs', runs: [{ ...run, by: 'player' }] });
  const verdict = await answer();
  service.accept(service.version(), verdict);
  expect([service.version(), verdict, state.runs.length]).toEqual([
    1,
    { type: 'clearable', run },
    1,
  ]);
});

test('a run that does not win is neither claimed nor kept', async () => {
  const { state, commit, service, answer } = open(WALLED);
  const run = { physics: 1, steps: 33, keys: 'R33' };
  service.accept(0, { type: 'clearable', run });
  expect(state.runs).toEqual([]);
  commit({ type: 'runs', runs: [{ ...run, by: 'player' }] });
  expect((await answer()).type).toBe('impossible');
});

test('the shading lasts until the level plays differently, and a stale verdict is ignored', async () => {
  const { service, set, answer } = open(WALLED);
  const verdict = await answer();
  service.accept(0, verdict);
  set({ take: 'stack', look: 'cave' });
  expect([service.version(), service.findings().shading]).toEqual([0, verdict.area]);
  set({ jump: 'high' });
  expect(service.findings()).toBeUndefined();
  service.accept(0, verdict);
  expect([service.version(), service.findings()]).toEqual([1, undefined]);
});

test('each fix is one edit that makes the level clearable, and a stale one is refused', async () => {
  const asked = open(WALLED);
  const fixes = await searcher.fix(asked.state.layout(), 60_000, vi.fn());
  expect(fixes.length).toBeGreaterThan(1);
  for (const fix of fixes) {
    const { commit, service, answer } = open(WALLED);
    service.applyFix(0, fix);
    expect(commit.mock.calls.map(([{ type }]) => type)).toEqual(['edit', 'runs']);
    expect(await answer()).toEqual({ type: 'clearable', run: fix.run });
    expect(service.applyFix(0, fix).problem).toEqual({ code: 'level-changed' });
  }
});

test('the portals of a fix keep their own number, beside one that has none', async () => {
  const { state, service } = open(`@-M--${'-'.repeat(60)}--F\nXXXXX${'-'.repeat(60)}XXX`);
  const [fix] = await searcher.fix(state.layout(), 60_000, vi.fn());
  service.applyFix(0, fix);
  expect([...state.layout().objectSettings.values()]).toEqual([{ pair: 1 }, { pair: 1 }]);
  expect(state.runs).toHaveLength(1);
});

test('a long search returns to the event loop, so that ending its worker stops it at once', async () => {
  const layout = layoutOf('####### M-###-F #-###-# #--k--# #######');
  const order = [];
  setTimeout(() => order.push('timer'));
  await searcher
    .check({ version: 0, layout, runs: [] }, 200, vi.fn())
    .then(({ type }) => order.push(type));
  expect(order).toEqual(['timer', 'undecided']);
});

test('changing one cell makes a new version', () => {
  const { commit, service } = open(WALLED);
  commit({
    type: 'edit',
    moves: [{ type: 'cells', stretches: [{ row: 0, column: 2, count: 1, object: undefined }] }],
  });
  expect(service.version()).toBe(1);
});

test('an undecided level has its furthest cell shaded', () => {
  const { service } = open(OPEN);
  service.accept(0, { type: 'undecided', furthest: { row: 0, column: 2 } });
  expect(service.findings().shading.join('')).toBe('0010000000');
});

test('a search with no time left is undecided', async () => {
  const layout = PUZZLES['a long wait for a koopa to leave'];
  expect((await searcher.check({ version: 0, layout, runs: [] }, 0, vi.fn())).type).toBe(
    'undecided',
  );
});
