import { defined } from '../../../domain/defined';
import { stageLabel, type StageLabel } from '../../../domain/tournaments/labels';
import { isDecided, isOpen } from '../../../domain/tournaments/match-result';
import { finalPlaces } from '../../../domain/tournaments/places';
import { blockingTies, currentRound } from '../../../domain/tournaments/progress';
import type { Progress } from '../../../domain/tournaments/stages/module';
import { moduleOf } from '../../../domain/tournaments/stages/registry';
import { missingFixtures } from '../../../domain/tournaments/stages/round-robin/missing';
import { headOf, type Stage, type StageHead } from '../../../domain/tournaments/stages/stage';
import { SWISS } from '../../../domain/tournaments/stages/swiss/constants';
import {
  isClassic,
  nameOf,
  sourceOf,
  type Participant,
} from '../../../domain/tournaments/tournament';

export interface Named {
  readonly id: number;
  readonly name: string;
}

interface StageStatus {
  readonly label: StageLabel;
  readonly currentRound: number;
  /** Whether any result has been entered. */
  readonly started: boolean;
  readonly isOver: boolean;
  /** Matches that count, and matches still to play. */
  readonly decided: number;
  readonly open: number;
  readonly leadsOn: boolean;
  /** Whether its kind lets a match be added. */
  readonly takesMatches: boolean;
  /** How many matches a season so far lacks for everyone to meet. */
  readonly missingFixtures: number;
  /** Those whose tie keeps a later stage waiting. */
  readonly blockingTies: readonly (readonly Named[])[];
}

export type StageView<Head extends StageHead = StageHead> = Head & StageStatus;

interface FinalPlace extends Named {
  readonly place: number;
}

export interface TournamentOverview {
  readonly participants: readonly Participant[];
  readonly isClassic: boolean;
  readonly stages: readonly StageView[];
  /** The id of the first stage that is not over, or else of the one with the title. */
  readonly currentStage: number;
  readonly started: boolean;
  readonly hasDates: boolean;
  readonly hasTimetable: boolean;
  /** Once the event is over: a list for each stage that no other feeds, by that stage's id. */
  readonly finalPlaces:
    readonly { readonly stage: number; readonly places: readonly FinalPlace[] }[] | undefined;
}

function stageView(progress: Progress, stage: Stage): StageView {
  const { tournament } = progress;
  let [decided, open] = [0, 0];
  for (const { result, state } of progress.matches(stage)) {
    if (isOpen(result)) open++;
    else if (state !== 'bye' && isDecided(result)) decided++;
  }
  return {
    ...headOf(stage),
    // This is sent after every result, and a large Swiss has thousands of reasons.
    ...('pairings' in stage && { pairings: [], trf: SWISS.trf }),
    label: stageLabel(tournament, stage),
    currentRound: currentRound(progress, stage),
    started: stage.matches.some(({ result }) => isDecided(result)),
    isOver: progress.isOver(stage),
    decided,
    open,
    leadsOn: tournament.stages.some((other) => sourceOf(other) === stage.id),
    takesMatches: moduleOf(stage).withMatch !== undefined,
    missingFixtures: stage.kind === 'round-robin' ? missingFixtures(stage) : 0,
    blockingTies: blockingTies(progress, stage).map((tie) =>
      tie.map((id) => ({ id, name: nameOf(tournament, id) })),
    ),
  };
}

export function overview(progress: Progress): TournamentOverview {
  const { tournament } = progress;
  const stages = tournament.stages.map((stage) => stageView(progress, stage));
  const started = stages.some((stage) => stage.started);
  const current = stages.find(({ isOver }) => !isOver) ?? stages.find(({ leadsOn }) => !leadsOn);
  return {
    participants: tournament.participants,
    isClassic: isClassic(tournament),
    stages,
    currentStage: defined(current).id,
    started,
    hasDates: tournament.stages.some(({ matches }) => matches.some(({ booking }) => booking?.date)),
    hasTimetable: tournament.timetable !== undefined,
    finalPlaces: (started ? finalPlaces(progress) : undefined)?.map(({ start, places }) => ({
      stage: start.id,
      places: places.map(({ place, participant: id }) => ({
        place,
        id,
        name: nameOf(tournament, id),
      })),
    })),
  };
}
