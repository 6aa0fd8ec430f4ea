import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/aliens/document-type';
import { inOrder } from '../../../../src/domain/structures/binary-tree/tree-node';
import { expectSound, open, profile, read, write } from '../../domain/aliens/support';

type Row = ReturnType<typeof profile> & { used: number; chosen: number; won: number };

// Few names and two figures, so that repeats and equal keys are the rule.
const name = fc.constantFrom(...'abcdefghij', '__proto__', 'Ñandú');
const step = fc.record({
  kind: fc.constantFrom(
    ...(['add', 'add', 'add', 'edit', 'delete', 'choose', 'use', 'win', 'splay'] as const),
    ...(['undo', 'undo', 'export', 'reload'] as const),
  ),
  who: name,
  other: name,
  figure: fc.integer({ min: 1, max: 2 }),
});

const BY_USES = {
  filter: '',
  sorting: { column: 'used', direction: 'descending' },
  language: 'en',
} as const;

const namesOf = (rows: readonly { name: string }[]) => rows.map((row) => row.name);

test('random operations agree with a plain array', async () => {
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
    const { service, document, undo, log, tell } = open(read('----------').state);
    let model: Row[] = [];
    const history: Row[][] = [];
    const has = (wanted: string) => model.some((row) => row.name === wanted);
    const root = () => document.state.tree.root?.item.name;
    function become(next: Row[]) {
      history.push(model);
      model = next;
    }
    function change(wanted: string, values: (row: Row) => Partial<Row>) {
      become(model.map((row) => (row.name === wanted ? { ...row, ...values(row) } : row)));
    }

    for (const { kind, who, other, figure } of steps) {
      service.stop();
      if (kind === 'add') {
        expect(service.register(profile(who, figure)).ok).toBe(!has(who));
        if (has(who)) continue;
        become([...model, { ...profile(who, figure), used: 0, chosen: 0, won: 0 }]);
        expect(root()).toBe(who);
      } else if (kind === 'edit') {
        const isValid = has(who) && (other === who || !has(other));
        const isSame = other === who && model.some((r) => r.name === who && r.speed === figure);
        expect(service.edit(who, profile(other, figure)).ok).toBe(isValid);
        if (isValid && !isSame) change(who, () => profile(other, figure));
      } else if (kind === 'delete') {
        expect(service.remove(who).ok).toBe(has(who));
        if (has(who)) become(model.filter((row) => row.name !== who));
      } else if (kind === 'choose' && has(who)) {
        service.choose(who);
        change(who, (row) => ({ used: row.used + 1, chosen: row.chosen + 1 }));
        expect(root()).toBe(who);
      } else if ((kind === 'use' || kind === 'win') && model.length > 0) {
        const best = model.toSorted((a, b) => b.speed - a.speed)[0].name;
        service.startGuided({ by: 'total' });
        change(best, (row) => ({ used: row.used + 1 }));
        if (kind === 'win') service.win();
        if (kind === 'win') change(best, (row) => ({ won: row.won + 1 }));
        expect(root()).toBe(best);
      } else if (kind === 'splay' && has(who)) {
        document.commit({ type: 'splay', name: who }, { undoable: false });
        expect(root()).toBe(who);
      } else if (kind === 'undo') {
        undo();
        model = history.pop() ?? model;
      } else if (kind === 'export') {
        const text = write(document.state);
        expect(read(text).notices).toEqual([]);
        expect(write(read(text).state)).toBe(text);
      } else if (kind === 'reload') {
        const text = write(document.state);
        document.state = documentType.restore(documentType.snapshot(document.state)).state;
        tell('other-tab');
        expect(write(document.state)).toBe(text);
      }

      const roster = document.state;
      expectSound(roster);
      expect(roster.vector.slice()).toMatchObject(model);
      expect([...inOrder(roster.tree.root)].map((node) => node.item.name)).toEqual(
        namesOf(
          model.toSorted((a, b) => a.chosen - b.chosen || a.won - b.won || a.speed - b.speed),
        ),
      );
      expect(namesOf(service.table(BY_USES, 0, 99).rows)).toEqual(
        namesOf(model.toSorted((a, b) => b.used - a.used)),
      );
    }

    const replayed = read('----------').state;
    for (const logged of log) documentType.apply(replayed, logged);
    expect(write(replayed)).toBe(write(document.state));
    expect(replayed.bytes).toBe(read(write(replayed)).state.bytes);
  });
  await fc.assert(property, { seed: 10, numRuns: 60 });
});
