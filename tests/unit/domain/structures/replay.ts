import { expect } from 'vitest';
import type { StructureEvent, Write } from '../../../../src/domain/structures/steps';
import type { Structure } from '../../../../src/domain/structures/structure';

export const SEEDED = { seed: 2026, numRuns: 60 };

type Fields = Map<string, unknown>;

/** The observer, and a cache of the last visit, are no part of a structure's shape. */
const IGNORED = new Set(['observer', 'lastVisited']);

/** The fields of every node that can be reached from a root, as they are now. */
function photograph(root: object): Map<object, Fields> {
  const photo = new Map<object, Fields>();
  const pending: unknown[] = [root];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== 'object' || node === null || photo.has(node)) continue;
    const fields = Object.entries(node).filter(([field]) => !IGNORED.has(field));
    photo.set(node, new Map(fields));
    pending.push(...fields.map(([, value]) => value));
  }
  return photo;
}

/** Applies writes to the nodes of one photograph, which must then match the other. */
function expectToLead(start: Map<object, Fields>, writes: Write[], end: Map<object, Fields>) {
  const nodes = new Map([...start].map(([node, fields]) => [node, new Map(fields)]));
  let mismatches = 0;
  for (const { node, field, from, to } of writes) {
    const fields = nodes.get(node);
    if (fields && fields.get(String(field)) !== from) mismatches++;
    fields?.set(String(field), to);
  }
  for (const [node, expected] of end) {
    const fields = nodes.get(node) ?? expected;
    for (const field of new Set([...fields.keys(), ...expected.keys()])) {
      if (fields.get(field) !== expected.get(field)) mismatches++;
    }
  }
  expect(mismatches).toBe(0);
}

/** Runs an action, and expects its steps to lead from before to after, and back again. */
export function expectReplayable(
  root: object,
  action: (observer: (step: StructureEvent) => void) => void,
) {
  const steps: StructureEvent[] = [];
  const before = photograph(root);
  action((step) => steps.push(step));
  const after = photograph(root);
  const writes = steps.filter((step) => step.kind === 'link' || step.kind === 'slot');
  const reversed = writes.toReversed().map((step) => ({ ...step, from: step.to, to: step.from }));
  expectToLead(before, writes, after);
  expectToLead(after, reversed, before);
  return steps;
}

/** Runs an action on an observed structure, then checks its steps and its invariant. */
export function observed(structure: Structure, action: () => void): StructureEvent[] {
  const steps = expectReplayable(structure, (observer) => {
    structure.observer = observer;
    action();
    structure.observer = undefined;
  });
  structure.check();
  return steps;
}

export function marksOf(steps: StructureEvent[]): string[] {
  return steps.flatMap((step) => (step.kind === 'mark' ? [step.name] : []));
}
