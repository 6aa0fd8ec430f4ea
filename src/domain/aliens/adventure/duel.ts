import { credited, type RosterDocument } from '../change';
import type { Attribute } from '../constants';
import type { Roster } from '../roster';
import type { DuelRecord, Fighter } from '../stored/schema';
import { DUEL_POOL } from './constants';
import { fighterOf } from './squad';

const TEAM_SIZE = 5;

export type DuelSide = 0 | 1;

type DuelMove = DuelRecord['moves'][number];

export interface DuelCard {
  readonly fighter: Fighter;
  owner?: DuelSide;
  isSpent?: boolean;
}

export interface DuelRound {
  readonly attribute: Attribute;
  /** The first player's alien, then the second's. */
  readonly fighters: readonly [Fighter, Fighter];
  /** Missing on a tie. */
  readonly winner: DuelSide | undefined;
}

export type DuelPhase = 'draft' | 'call' | 'answer' | 'over';

/** A pool of the newest alien, which may have been made for the occasion, and others at random. */
export function drawDuel({ vector, size }: Roster, random: () => number): DuelRecord | undefined {
  if (size < 2) return undefined;
  const positions = new Set([size - 1]);
  while (positions.size < Math.min(size, DUEL_POOL)) positions.add(Math.floor(random() * size));
  const fighters = [...positions].sort((a, b) => a - b).map((at) => fighterOf(vector.at(at)));
  return { fighters, moves: [] };
}

/**
 * Two players draft teams in turn. In each round one sends an alien and names an attribute, and
 * the other answers; the higher figure scores. An alien fights once.
 */
export class Duel {
  readonly cards: readonly DuelCard[];
  readonly rounds: DuelRound[] = [];
  /** The alien and attribute that are waiting for an answer. */
  call: { readonly fighter: Fighter; readonly attribute: Attribute } | undefined;
  /** Whether the rules allowed every move of the record. */
  readonly isLegal: boolean;
  private readonly teamSize: number;

  constructor({ fighters, moves }: DuelRecord) {
    this.cards = fighters.map((fighter) => ({ fighter }));
    this.teamSize = Math.min(TEAM_SIZE, Math.floor(fighters.length / 2));
    this.isLegal = this.teamSize > 0 && moves.every((move) => this.play(move));
  }

  get phase(): DuelPhase {
    if (this.drafted < 2 * this.teamSize) return 'draft';
    if (this.rounds.length === this.teamSize) return 'over';
    return this.call ? 'answer' : 'call';
  }

  /** Whose move it is. One player drafts first, so the other calls first. */
  get side(): DuelSide {
    const moves = this.phase === 'draft' ? this.drafted : this.rounds.length + (this.call ? 0 : 1);
    return moves % 2 === 0 ? 0 : 1;
  }

  /** Drafts, calls or answers, whichever is due, and says if it could. Only a call needs an attribute. */
  play({ card: index, attribute }: DuelMove): boolean {
    const { phase, side, call } = this;
    const card = this.cards[index];
    if (!card || card.isSpent || card.owner !== (phase === 'draft' ? undefined : side))
      return false;
    if (phase === 'draft') card.owner = side;
    else if (call) this.answer(card, call, side);
    else if (!attribute) return false;
    else [card.isSpent, this.call] = [true, { fighter: card.fighter, attribute }];
    return true;
  }

  private get drafted(): number {
    return this.cards.filter((card) => card.owner !== undefined).length;
  }

  private answer(card: DuelCard, call: NonNullable<Duel['call']>, side: DuelSide): void {
    const { attribute } = call;
    const fighters: DuelRound['fighters'] =
      side === 0 ? [card.fighter, call.fighter] : [call.fighter, card.fighter];
    const lead = fighters[0][attribute] - fighters[1][attribute];
    const winner = lead === 0 ? undefined : lead > 0 ? 0 : 1;
    card.isSpent = true;
    this.call = undefined;
    this.rounds.push({ attribute, fighters, winner });
  }
}

/** Stores one move and, if it ends a round, what the two aliens gain. A move against the rules does nothing. */
export function playDuel(document: RosterDocument, record: DuelRecord, move: DuelMove): boolean {
  const duel = new Duel(record);
  const roundsBefore = duel.rounds.length;
  if (!duel.play(move)) return false;

  const roster = document.state;
  const group = Symbol('move');
  const progress = { ...roster.progress, duel: { ...record, moves: [...record.moves, move] } };
  document.commit({ type: 'adventure', progress }, { group });
  const round = duel.rounds[roundsBefore];
  for (const [owner, { order }] of round?.fighters.entries() ?? []) {
    const alien = roster.withOrder(order);
    if (!alien) continue;
    const gains = { use: true, choose: true, win: owner === round?.winner };
    document.commit({ type: 'choose', ...credited(roster, alien, gains) }, { group });
  }
  return true;
}
