import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { parse } from 'valibot';
import { expect } from 'vitest';
import type { RosterChange } from '../../../../src/domain/aliens/stored/schema';
import { documentType } from '../../../../src/domain/aliens/document-type';
import type { Roster } from '../../../../src/domain/aliens/roster';
import { preOrder } from '../../../../src/domain/structures/binary-tree/tree-node';
import { createService } from '../../../../src/worker/aliens/service';
import type { ChangeCause } from '../../../../src/worker/session/open-document';

export function read(text: string) {
  const result = documentType.read(text);
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}

export function refusal(text: string) {
  const result = documentType.read(text);
  return result.ok ? undefined : result.problem;
}

export const write = (roster: Roster) => documentType.write(roster, '');

export const writeWhole = (roster: Roster) => documentType.writeWhole?.(roster, '') ?? '';

/** The roster as a reload finds it. */
export function reloaded(roster: Roster) {
  const chunks = structuredClone(documentType.snapshot(roster));
  return documentType.restore(chunks.map((chunk) => parse(documentType.schema.chunk, chunk))).state;
}

export const names = (roster: Roster) => roster.vector.slice().map((alien) => alien.name);

export function defaults() {
  const created = documentType.create(undefined);
  if (!created.ok) throw new Error('The defaults were refused');
  return created.value.state;
}

export const profile = (name: string, figure = 10) => ({
  name,
  intelligence: figure,
  strength: figure,
  speed: figure,
  endurance: figure,
});

/** The three structures are each sound, and hold the very same objects. */
export function expectSound(roster: Roster) {
  for (const structure of [roster.vector, roster.table, roster.tree]) {
    structure.check();
    expect(structure.size).toBe(roster.size);
  }
  const strays = [...preOrder(roster.tree.root)].filter(
    (node) =>
      roster.table.get(node.item.name) !== node ||
      roster.vector.at(roster.positionOf(node.item)) !== node.item,
  );
  expect(strays.length).toBe(0);
}

/** The real service on a document that lives in memory. */
export function open(state = defaults(), seed = 1) {
  const random = mersenne(seed);
  const log: RosterChange[] = [];
  const inverses: RosterChange[] = [];
  const listeners: ((cause: ChangeCause) => void)[] = [];
  const tell = (cause: ChangeCause) => listeners.forEach((listener) => listener(cause));
  function apply(change: RosterChange) {
    log.push(parse(documentType.schema.change, structuredClone(change)));
    return documentType.apply(document.state, change);
  }
  const document = {
    state,
    title: '',
    closed: new AbortController().signal,
    commit(change: RosterChange, { undoable = true } = {}) {
      const inverse = apply(change);
      if (undoable) inverses.push(inverse);
      tell('edit');
    },
    rollBack() {},
    refresh() {},
    subscribe(listener: (cause: ChangeCause) => void) {
      listeners.push(listener);
      return () => {};
    },
  };
  function undo() {
    const inverse = inverses.pop();
    if (!inverse) return;
    apply(inverse);
    tell('undo');
  }
  return {
    document,
    roster: state,
    service: createService(document, () => uniformFloat64(random)),
    log,
    undo,
    tell,
  };
}
