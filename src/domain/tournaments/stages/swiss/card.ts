import { toHundredths } from '../../constants';
import type { Absence, Colour } from './constants';

export type GameResult = 'win' | 'draw' | 'loss';

/** What each result is worth. */
export type Points = Readonly<Record<GameResult, number>>;

/** One round of one player. An opponent is a position in the start order, from 0. */
export type CardEntry =
  | {
      readonly kind: 'game' | 'forfeit';
      readonly opponent: number;
      readonly colour: Colour;
      /** Missing while the game is being played. */
      readonly result?: GameResult;
      /** Played, but not to be rated. Only a TRF file says so. */
      readonly unrated?: true;
    }
  | { readonly kind: 'bye' }
  | { readonly kind: 'absent'; readonly worth: Absence };

/** A player's pairing card: an entry for each round that has been paired. */
export type Card = readonly CardEntry[];

export function otherColour(colour: Colour): Colour {
  return colour === 'white' ? 'black' : 'white';
}

/** In hundredths of a point, as all scores here are. */
export function pointsFor(entry: CardEntry, points: Points): number {
  switch (entry.kind) {
    case 'game':
      return entry.result ? toHundredths(points[entry.result]) : 0;
    case 'forfeit':
      return entry.result === 'win' ? toHundredths(points.win) : 0;
    case 'bye':
      return toHundredths(points.win);
    case 'absent':
      return toHundredths({ full: points.win, half: points.draw, zero: 0 }[entry.worth]);
  }
}

export function scoreOf(card: Card, points: Points): number {
  return card.reduce((score, entry) => score + pointsFor(entry, points), 0);
}

/** Whether the round gave a win's points, played or not. */
export function isWin(entry: CardEntry): boolean {
  if (entry.kind === 'absent') return entry.worth === 'full';
  return entry.kind === 'bye' || entry.result === 'win';
}
