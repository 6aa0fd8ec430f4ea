import * as v from 'valibot';
import { doubleElimination } from './elimination/double-elimination';
import { knockout } from './elimination/knockout';
import type { StageModule } from './module';
import { roundRobin } from './round-robin/round-robin';
import type { Stage, StageHead, StageHeads, StageKind, StageOf } from './stage';
import { swiss } from './swiss/swiss';

const MODULES: { [Kind in keyof StageHeads]: StageModule<StageOf<Kind>> } = {
  'round-robin': roundRobin,
  knockout,
  'double-elimination': doubleElimination,
  swiss,
};

export const stageHeadSchema = v.variant(
  'kind',
  Object.values(MODULES).map(({ schema }) => schema),
) as v.GenericSchema<unknown, StageHead>;

export function isStageKind(word: string): word is StageKind {
  return Object.hasOwn(MODULES, word);
}

export function moduleOf({ kind }: { readonly kind: StageKind }): StageModule<Stage> {
  return MODULES[kind];
}
