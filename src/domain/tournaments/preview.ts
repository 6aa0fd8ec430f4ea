import { ok, type Result } from '../result';
import { TOURNAMENT_LIMITS } from './constants';
import { drawEvent } from './create';
import { listEntries, type NewParticipant } from './entry-list';
import type { TournamentProblem } from './reports';
import type { Stage, StagePlan } from './stages/stage';

/** What a box of names holds, and what each shape of event would take, before anything is made. */

interface EventSize {
  readonly matches: number;
  readonly rounds: number;
  /** How many matches long it is, on so many courts. */
  readonly turns: number;
}

export interface ListPreview {
  readonly entries: readonly NewParticipant[];
  /** One for each shape. */
  readonly sizes: readonly Result<EventSize, TournamentProblem>[];
}

/** A round robin's rounds can overlap to fill the courts. Any other round waits for the one before. */
function turnsOf({ kind, matches, roundCount }: Stage, courts: number): number {
  if (kind === 'round-robin') return Math.max(roundCount, Math.ceil(matches.length / courts));
  const sizes = Array.from(
    { length: roundCount },
    (_, round) => matches.filter((match) => match.round === round).length,
  );
  return sizes.reduce((sum, size) => sum + Math.ceil(size / courts), 0);
}

export function preview(
  text: string,
  known: readonly string[],
  shapes: readonly (readonly StagePlan[])[],
  courts: number,
): ListPreview {
  const entries = listEntries(text, new Set(known)).map(({ entry }) => entry);
  if (entries.length < 2 || entries.length > TOURNAMENT_LIMITS.participants)
    return { entries, sizes: [] };
  const participants = entries.map(({ name }, id) => ({ id, name }));
  const sizes = shapes.map((plans) => {
    const event = drawEvent(participants, plans);
    if (!event.ok) return event;
    const total = (measure: (stage: Stage) => number): number =>
      event.value.stages.reduce((sum, stage) => sum + measure(stage), 0);
    return ok({
      matches: total(({ matches }) => matches.length),
      rounds: total(({ roundCount }) => roundCount),
      turns: total((stage) => turnsOf(stage, courts)),
    });
  });
  return { entries, sizes };
}
