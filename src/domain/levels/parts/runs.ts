/** A level's runs as the fields of a part. */
import type { FieldRule, Part, PartEdit } from '../../combining/parts';
import { ownerKey, type KeptRun } from '../records';

export interface RunsPhrase {
  readonly code: 'runs';
  readonly added: number;
  readonly removed: number;
}

export const isRunField = (field = ''): boolean => field.startsWith('run ');

export function runFields(runs: readonly KeptRun[]): Part {
  return Object.fromEntries(
    runs.map((run) => [`run ${ownerKey(run)} ${run.physics} ${run.keys}`, run]),
  );
}

export function runsIn(part: Part = {}): KeptRun[] {
  return Object.entries(part).flatMap(([field, run]) =>
    isRunField(field) && run ? [run as KeptRun] : [],
  );
}

/** A link to play leaves the runs out, so a copy that lacks one has not deleted it. */
export const RUN: FieldRule = {
  join: (mine, theirs) => (mine || !theirs ? { value: mine } : undefined),
  distance: (_, theirs) => (theirs === undefined ? 0 : 1),
};

export function describeRuns(edits: readonly PartEdit[]): RunsPhrase {
  const added = edits.filter(({ to }) => to !== undefined).length;
  return { code: 'runs', added, removed: edits.length - added };
}
