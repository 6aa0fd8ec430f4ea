import type { FileLanguage } from '../../files/result-words';
import type { SwissTieBreak } from './constants';
import { playerAt, standingsOf, type SwissEvent } from './event';

const HEADINGS: Record<FileLanguage, { player: string[] } & Record<SwissTieBreak, string>> = {
  en: {
    player: ['Rank', 'Name', 'Rating', 'Club', 'Category', 'Points'],
    'buchholz-cut-1': 'Buchholz Cut-1',
    buchholz: 'Buchholz',
    'sonneborn-berger': 'Sonneborn-Berger',
    wins: 'Wins',
    'direct-encounter': 'Direct encounter',
    progressive: 'Progressive score',
    'opponents-rating': 'Average rating of opponents',
  },
  es: {
    player: ['Puesto', 'Nombre', 'Elo', 'Club', 'Categoría', 'Puntos'],
    'buchholz-cut-1': 'Buchholz menos el peor',
    buchholz: 'Buchholz',
    'sonneborn-berger': 'Sonneborn-Berger',
    wins: 'Victorias',
    'direct-encounter': 'Encuentro directo',
    progressive: 'Progresivo',
    'opponents-rating': 'Elo medio de los rivales',
  },
};

/** The standings for a spreadsheet, under headings of their own. */
export function standingsRows(
  event: SwissEvent,
  language: FileLanguage,
  lastRound = Infinity,
): (string | number)[][] {
  const words = HEADINGS[language];
  return [
    [...words.player, ...event.stage.tieBreaks.map((tieBreak) => words[tieBreak])],
    ...standingsOf(event, lastRound + 1).map(({ player, rank, points, values }) => {
      const { name, rating = '', club = '', category = '' } = playerAt(event, player);
      return [rank, name, rating, club, category, points, ...values];
    }),
  ];
}
