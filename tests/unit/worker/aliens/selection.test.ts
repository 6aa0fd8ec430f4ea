import { describe, expect, test } from 'vitest';
import type { StructureEvent } from '../../../../src/domain/structures/steps';
import { names, open, profile } from '../../domain/aliens/support';

describe('guided selection', () => {
  function runThrough({ service, roster }: ReturnType<typeof open>) {
    const steps: StructureEvent[] = [];
    roster.observe((step) => steps.push(step));
    const order: string[] = [];
    const first = service.startGuided({ by: 'one', first: 'speed' });
    for (let view = first; view.mode === 'guided'; view = service.next()) {
      order.push(view.current.name);
    }
    const marks = steps.flatMap((step) => (step.kind === 'mark' ? [step.name] : []));
    return { first, order, sorts: marks.filter((name) => name.endsWith('-sort')) };
  }

  test('20 aliens take insertion sort and 21 take merge sort, to the same stable order', () => {
    const twenty = open();
    const stable = twenty.roster.vector.slice().toSorted((a, b) => b.speed - a.speed);
    const order = stable.map((alien) => alien.name);
    expect(new Set(stable.map((alien) => alien.speed)).size).toBeLessThan(20);
    expect(runThrough(twenty)).toMatchObject({
      first: { sort: 'insertion', size: 20 },
      sorts: ['insertion-sort'],
      order,
    });

    const more = open();
    more.service.register(profile('Slowest', 1));
    expect(runThrough(more)).toMatchObject({
      first: { sort: 'merge', size: 21 },
      sorts: ['merge-sort'],
      order: [...order, 'Slowest'],
    });
  });

  test('each alien shown gains one use, the roster keeps its order, and an empty queue ends it', () => {
    const opened = open();
    const before = names(opened.roster);
    runThrough(opened);
    expect(names(opened.roster)).toEqual(before);
    for (const alien of opened.roster.vector) {
      expect(alien).toMatchObject({ used: 1, chosen: 0, won: 0 });
    }
    expect(opened.service.selection()).toEqual({ mode: 'idle', ending: { reason: 'queue-empty' } });
  });

  test('a defeated enemy is one win for the alien shown, and ends the battle', () => {
    const { service, roster } = open();
    service.startGuided({ by: 'two', first: 'speed', second: 'endurance' });
    expect(service.next()).toMatchObject({ place: 2, score: 30, current: { name: 'Way Big' } });
    expect(service.win()).toEqual({ mode: 'idle', ending: { reason: 'won', name: 'Way Big' } });
    service.win();
    expect(service.alien('Way Big')).toMatchObject({ used: 1, chosen: 0, won: 1 });
    expect(roster.queue).toBeUndefined();
  });
});

describe('free selection', () => {
  test('a miss costs an attempt and says why; a valid choice restores all five', () => {
    const { service } = open();
    expect(service.choose('Dito')).toMatchObject({
      attempts: 4,
      miss: { kind: 'unknown', typed: 'Dito', suggestions: [{ name: 'Ditto' }] },
    });
    expect(service.choose('ditto')).toMatchObject({ attempts: 5, miss: undefined });
    expect(service.choose('Ditto')).toMatchObject({ attempts: 4, miss: { kind: 'repeated' } });
    expect(service.choose('?')).toMatchObject({ attempts: 3 });
    expect(service.choose('DITTO')).toMatchObject({ attempts: 2, miss: { kind: 'repeated' } });
    service.choose('XLR8');
    expect(service.choose('Ditto')).toMatchObject({ attempts: 5, current: { used: 2, chosen: 2 } });
  });

  test('the fifth miss in a row ends it, and nothing is chosen until the user starts again', () => {
    const { service, log } = open();
    for (let miss = 1; miss < 5; miss++) expect(service.choose('?').mode).toBe('free');
    expect(service.choose('?')).toMatchObject({ mode: 'idle', ending: { reason: 'no-attempts' } });
    expect(service.choose('Ditto')).toMatchObject({ ending: { reason: 'no-attempts' } });
    expect(log).toEqual([]);
    service.stop();
    expect(service.choose('?')).toMatchObject({ attempts: 4 });
  });
});

describe.each(['guided', 'free'])('a running %s selection', (mode) => {
  function running() {
    const opened = open();
    if (mode === 'guided') opened.service.startGuided({ by: 'total' });
    else opened.service.choose('Ditto');
    return opened;
  }

  test.each<[string, (opened: ReturnType<typeof open>) => unknown]>([
    ['a new alien', ({ service }) => service.register(profile('Zed'))],
    ['an edit', ({ service }) => service.edit('XLR8', profile('XLR8'))],
    ['a deletion', ({ service }) => service.remove('Ditto')],
    ['generating', ({ service }) => service.generate(2)],
    ['an undo', ({ undo }) => undo()],
    ['another tab', ({ tell }) => tell('other-tab')],
  ])('is ended by %s', (_, act) => {
    const opened = running();
    act(opened);
    expect(opened.service.selection()).toEqual({ mode: 'idle', ending: { reason: 'interrupted' } });
  });

  test('goes on after a refused edit, a look-up and a splay, until it is stopped', () => {
    const { service, document } = running();
    service.register(profile('Ditto'));
    service.lookUp('XLR8');
    document.commit({ type: 'splay', name: 'XLR8' });
    expect(service.selection().mode).toBe(mode);
    expect(service.stop()).toEqual({ mode: 'idle', ending: { reason: 'stopped' } });
  });
});
