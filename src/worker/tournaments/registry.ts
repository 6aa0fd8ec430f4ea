import type { Stage, StageKind, StageOf } from '../../domain/tournaments/stages/stage';
import type { StageDisplays } from './displays';
import { elimination } from './elimination/displays';
import { roundRobin } from './round-robin/displays';
import { swiss } from './swiss/displays';

const DISPLAYS: { [Kind in StageKind]: StageDisplays<StageOf<Kind>> } = {
  'round-robin': roundRobin,
  knockout: elimination,
  'double-elimination': elimination,
  swiss,
};

export function displaysOf({ kind }: Stage): StageDisplays<Stage> {
  return DISPLAYS[kind];
}
