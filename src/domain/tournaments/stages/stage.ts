import type * as v from 'valibot';
import type { Match } from '../match';
import type { roundRobinHead } from './round-robin/schema';

/**
 * Every other kind adds its stored shape here from its own `schema.ts`. The type cannot be derived
 * from `registry.ts`, because the modules listed there are written in terms of it.
 */
export interface StageHeads {
  'round-robin': v.InferOutput<typeof roundRobinHead>;
}

/** A stage without its matches. */
export type StageHead = Readonly<StageHeads[StageKind]>;
export type StageKind = keyof StageHeads;

/** `matches` are in round order. A match in it is replaced, never altered. */
export type Stage = StageHead & { readonly matches: Match[] };
export type StageOf<Kind extends StageKind> = Extract<Stage, { kind: Kind }>;

/** What the organiser chooses. Drawing a plan for some entrants gives a stage. */
export type PlanOf<Some extends StageHead> = Some extends unknown
  ? Omit<Some, 'id' | 'entrants' | 'roundCount' | 'matches'>
  : never;
export type StagePlan = PlanOf<StageHead>;

export type RoundRobin = StageOf<'round-robin'>;
export type Elimination = StageOf<'knockout' | 'double-elimination'>;
export type Swiss = StageOf<'swiss'>;
export type Entrant = StageHead['entrants'][number];
export type Adjustment = RoundRobin['adjustments'][number];
export type Ruling = RoundRobin['rulings'][number];

export function isElimination(stage: Stage): stage is Elimination {
  return stage.kind === 'knockout' || stage.kind === 'double-elimination';
}

export function headOf(stage: Stage): StageHead {
  const head: StageHead & { matches?: unknown } = { ...stage };
  delete head.matches;
  return head;
}
