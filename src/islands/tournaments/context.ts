import { createContext, createMemo, useContext, type Accessor } from 'solid-js';
import type { StageHead, StageKind } from '../../domain/tournaments/stages/stage';
import type { CommandReply } from '../../worker/tournaments/access';
import type { TournamentService } from '../../worker/tournaments/service';
import type { StageView, TournamentOverview } from '../../worker/tournaments/views/overview';
import type { DocumentHandle } from '../engine/document-handle';
import type { Remote } from '../engine/remote';

export type TournamentDoc = DocumentHandle<'tournaments'>;

/** It is run again, confirmed, if it would lose something and the user agrees. */
export type TournamentCommand = (
  service: Remote<TournamentService>,
  isConfirmed: boolean,
) => Promise<CommandReply>;

/** What every part of an open tournament's view needs. */
export interface OpenTournament {
  readonly doc: TournamentDoc;
  readonly overview: Accessor<TournamentOverview>;
  /** Runs a command and shows its notices or its refusal. Resolves to whether it was done. */
  readonly send: (command: TournamentCommand) => Promise<boolean>;
  /** Opens the print view, on the timetable or on the likeliest sheet. */
  readonly print: (sheet?: 'timetable') => void;
}

/** The stage that is showing, and where in it the user is. */
export interface StageInView {
  readonly stage: Accessor<StageView>;
  readonly round: Accessor<number>;
  readonly setRound: (round: number) => void;
  /** The last round that the tables take in; undefined for every result. */
  readonly asOf: Accessor<number | undefined>;
  readonly setAsOf: (round: number | undefined) => void;
  /** Undefined for all groups. */
  readonly group: Accessor<number | undefined>;
  readonly setGroup: (group: number | undefined) => void;
}

export const TournamentContext = createContext<OpenTournament>();
export const StageInViewContext = createContext<StageInView>();

export function useTournament(): OpenTournament {
  const tournament = useContext(TournamentContext);
  if (!tournament) throw new Error('useTournament needs an open tournament around it');
  return tournament;
}

export function useStageInView(): StageInView {
  const inView = useContext(StageInViewContext);
  if (!inView) throw new Error('useStageInView needs a stage around it');
  return inView;
}

export type StageViewOf<Kind extends StageKind> = StageView<Extract<StageHead, { kind: Kind }>>;

/** For the views of one kind of stage. If it is drawn again as another, they keep the last until they go. */
export function useStage<Kind extends StageKind>(kind: Kind): Accessor<StageViewOf<Kind>> {
  const { stage } = useStageInView();
  const isOfKind = (view: StageView): view is StageView & StageViewOf<Kind> => view.kind === kind;
  const ofKind = createMemo((last: StageViewOf<Kind> | undefined) => {
    const now = stage();
    if (isOfKind(now)) return now;
    if (!last) throw new Error(`useStage needs a stage of the kind ${kind} around it`);
    return last;
  });
  return ofKind;
}

/** One round robin and nothing else: a classic tournament or a league. */
export function isPlain({ stages: [first, second] }: TournamentOverview): boolean {
  return !second && first?.kind === 'round-robin' && first.groups === 1;
}

export function isBracket({ kind }: StageView): boolean {
  return kind === 'knockout' || kind === 'double-elimination';
}
