import { expect, test, vi } from 'vitest';
import { documentType } from '../../../../../src/domain/levels/document-type';
import { searcher } from '../../../../../src/worker/levels/check/searcher';
import { createCheckService } from '../../../../../src/worker/levels/check/service';
import { PUZZLES } from '../../../domain/levels/check/puzzles';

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
  const service = createCheckService({ state, commit, subscribe }, () => undefined);
  const set = (settings) =>
    commit({
      type: 'edit',
      moves: [{ type: 'settings', settings: { ...state.settings, ...settings } }],
    });
  const answer = () => searcher.check(service.question(), 60_000, () => undefined);
  return { state, commit, service, set, answer };
}

test('asking stores nothing; accepting keeps the run, once, outside the history', () => {
  const { state, commit, service, answer } = open(OPEN);
  const verdict = answer();
  expect(commit).not.toHaveBeenCalled();
  service.accept(0, verdict);
  service.accept(0, verdict);
  expect(commit.mock.calls).toEqual([[{ type: 'run', run: verdict.run }, { undoable: false }]]);
  expect([state.run, service.edition()]).toEqual([verdict.run, 0]);
});

test("a player's own run is the answer, and is not pushed aside by a faster search", () => {
  const { commit, service, answer } = open(OPEN);
  const run = { physics: 1, steps: 133, keys: '-100 R33' };
  commit({ type: 'run', run });
  expect([service.edition(), answer()]).toEqual([1, { type: 'clearable', run }]);
});

test('a run that does not win is neither claimed nor kept', () => {
  const { state, commit, service, answer } = open(WALLED);
  const run = { physics: 1, steps: 33, keys: 'R33' };
  service.accept(0, { type: 'clearable', run });
  expect(state.run).toBeUndefined();
  commit({ type: 'run', run });
  expect(answer().type).toBe('impossible');
});

test('the shading lasts until the level plays differently, and a stale verdict is ignored', () => {
  const { service, set, answer } = open(WALLED);
  const verdict = answer();
  service.accept(0, verdict);
  set({ take: 'stack' });
  expect([service.edition(), service.shading()]).toEqual([0, verdict.area]);
  set({ jump: 'high' });
  expect(service.shading()).toBeUndefined();
  service.accept(0, verdict);
  expect([service.edition(), service.shading()]).toEqual([1, undefined]);
});

test('changing one cell makes a new edition', () => {
  const { commit, service } = open(WALLED);
  commit({
    type: 'edit',
    moves: [{ type: 'cells', stretches: [{ row: 0, column: 2, count: 1, object: undefined }] }],
  });
  expect(service.edition()).toBe(1);
});

test('an undecided level has its furthest cell shaded', () => {
  const { service } = open(OPEN);
  service.accept(0, { type: 'undecided', furthest: { row: 0, column: 2 } });
  expect(service.shading().join('')).toBe('0010000000');
});

test('a search with no time left is undecided', () => {
  const stage = PUZZLES['a long wait for a koopa to leave'];
  expect(searcher.check({ edition: 0, stage, best: undefined }, 0, vi.fn()).type).toBe('undecided');
});
