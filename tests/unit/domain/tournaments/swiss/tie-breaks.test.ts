import { expect, test } from 'vitest';
import { swissStandings } from '../../../../../src/domain/tournaments/stages/swiss/tie-breaks';
import { CHESS } from './random-events';

const OTHERS = { U: { kind: 'bye' }, F: 'full', H: 'half', Z: 'zero' };
const RESULTS = { 1: 'win', '+': 'win', '=': 'draw', 0: 'loss', '-': 'loss' };

/** Players are A, B, C…, and "B1" is a win against B. */
function table(order, cards, ratings = []) {
  const entry = ([first, sign]) => {
    if (!sign) return OTHERS[first].kind ? OTHERS[first] : { kind: 'absent', worth: OTHERS[first] };
    const kind = '+-'.includes(sign) ? 'forfeit' : 'game';
    return { kind, opponent: first.charCodeAt(0) - 65, colour: 'white', result: RESULTS[sign] };
  };
  const crosstable = {
    cards: cards.map((card) => card.split(' ').map(entry)),
    ratings,
    points: CHESS,
  };
  return swissStandings(crosstable, order).map(
    ({ rank, player, points, values }) =>
      `${rank} ${String.fromCharCode(65 + player)} ${points}: ${values.join(' ')}`,
  );
}

const DEFAULTS = ['buchholz-cut-1', 'buchholz', 'sonneborn-berger', 'wins'];

test('rounds that were not played count as the rules of March 2026 say', () => {
  // Adjusted scores: A 2.5, B 1.5, C 2, D 1 (its last two absences are draws), E 1.5.
  expect(table(DEFAULTS, ['B1 C= E+', 'A0 E= U', 'D1 A= H', 'C0 Z Z', 'U B= A-'])).toEqual([
    '1 A 2.5: 3.5 5 4 2',
    '2 C 2: 3.5 5 3 1',
    '3 B 1.5: 4 5.5 2.25 1',
    '4 E 1.5: 3 4.5 2.25 1',
    '5 D 0: 2 2 0 0',
  ]);
});

test('an absence counts as a draw for opponents only if the player never came back', () => {
  const buchholz = (card, last) =>
    table(['buchholz'], ['B1 F F', card, last]).find((row) => row.includes('A'));
  expect(buchholz('A0 Z C0', 'Z Z B1')).toBe('1 A 3: 3');
  expect(buchholz('A0 Z C-', 'Z Z B+')).toBe('1 A 3: 3.5');
});

test('a game under way counts for nothing yet', () => {
  expect(table(DEFAULTS, ['B1 C?', 'A0 U', 'U A?'])).toContain('2 A 1: 0 1 1 1');
});

test('progressive score and the average rating of rated opponents', () => {
  expect(
    table(
      ['progressive', 'opponents-rating'],
      ['B1 C0 D1', 'A0 D1 C1', 'D= A1 B0', 'C= B0 A0'],
      [2000, 1501, 1400],
    ),
  ).toEqual(['1 A 2: 4 1451', '2 B 2: 3 1700', '3 C 1.5: 3.5 1751', '4 D 0.5: 1.5 1634']);
});

test('direct encounter is a table of those tied, and needs a sure leader when they have not all met', () => {
  const direct = (...cards) => table(['direct-encounter'], cards);
  expect(direct('B0 F', 'A1 Z')).toEqual(['1 B 1: 1', '2 A 1: 2']);
  expect(direct('B- F', 'A+ Z')).toEqual(['1 A 1: 0', '1 B 1: 0']);
  expect(direct('B1 C0 Z', 'A0 Z C1', 'Z A1 B0')).toEqual(['1 A 1: 0', '1 B 1: 0', '1 C 1: 0']);
  expect(direct('C0 F F', 'F C0 F', 'A1 B1 Z')).toEqual(['1 C 2: 1', '2 A 2: 2', '2 B 2: 2']);
  expect(direct('C0 F', 'F Z', 'A1 Z')).toEqual(['1 A 1: 0', '1 B 1: 0', '1 C 1: 0']);
});
