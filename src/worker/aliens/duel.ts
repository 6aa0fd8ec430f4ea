import {
  drawDuel,
  Duel,
  playDuel,
  type DuelCard,
  type DuelPhase,
  type DuelRound,
  type DuelSide,
} from '../../domain/aliens/adventure/duel';
import type { AlienFace } from '../../domain/aliens/alien';
import type { RosterDocument } from '../../domain/aliens/change';
import type { Attribute } from '../../domain/aliens/constants';
import type { DuelRecord, Fighter } from '../../domain/aliens/stored/schema';
import { withPresentFace } from './views';

export type FighterView = Fighter & AlienFace;

export interface DuelView {
  readonly phase: DuelPhase;
  readonly side: DuelSide;
  readonly cards: readonly (DuelCard & { readonly fighter: FighterView })[];
  readonly call: Duel['call'];
  readonly rounds: readonly DuelRound[];
  readonly points: readonly [number, number];
}

export interface DuelService {
  /** Missing until one is started, which takes two aliens. */
  view(): DuelView | undefined;
  /** Gives up any duel that is under way. */
  start(): void;
  /** Goes on with the duel that is under way, or else starts one. */
  resume(): void;
  play(card: number, attribute?: Attribute): void;
}

export function createDuel(
  document: RosterDocument,
  random: () => number,
  refresh: () => void,
): DuelService {
  /** A pool is stored with its first move, so that looking at one changes nothing. */
  let drawn: DuelRecord | undefined;
  const current = (): DuelRecord | undefined => drawn ?? document.state.progress.duel;

  function isUnderWay(): boolean {
    const { duel } = document.state.progress;
    return duel !== undefined && new Duel(duel).phase !== 'over';
  }

  function show(record: DuelRecord | undefined): void {
    drawn = record;
    refresh();
  }

  return {
    view() {
      const record = current();
      if (!record) return undefined;
      const duel = new Duel(record);
      const { phase, side, call, rounds } = duel;
      const cards = duel.cards.map((card) => ({
        ...card,
        fighter: withPresentFace(document.state, card.fighter),
      }));
      const pointsOf = (one: DuelSide): number =>
        rounds.filter(({ winner }) => winner === one).length;
      return { phase, side, cards, call, rounds, points: [pointsOf(0), pointsOf(1)] };
    },
    start() {
      const progress = { ...document.state.progress, duel: undefined };
      if (isUnderWay()) document.commit({ type: 'adventure', progress });
      show(drawDuel(document.state, random));
    },
    resume: () => show(isUnderWay() ? undefined : drawDuel(document.state, random)),
    play(card, attribute) {
      const record = current();
      if (record && playDuel(document, record, { card, attribute })) drawn = undefined;
    },
  };
}
