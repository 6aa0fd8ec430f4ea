import { expect, test } from 'vitest';
import {
  readDate,
  readTime,
  readZone,
} from '../../../../../src/domain/tournaments/import/date-spellings';
import {
  knockoutRound,
  roundNumber,
  unknownSide,
} from '../../../../../src/domain/tournaments/import/labels';

test.each([
  '2026-03-14',
  '2026/3/14',
  '20260314',
  '14/03/2026',
  '3/14/26',
  '14.03.26',
  '14-Mar-26',
  'Sat Mar 14 2026',
  'March 14th, 2026',
  'sábado, 14 de marzo de 2026',
  '46095',
  '(Sat) 14 Mar 2026 (11)',
  '2026-03-14T16:30:00Z',
  '2026-03-14 16:30 UTC-6',
  '14/03/2026 4:30 p. m.',
])('the date %s', (spelling) => {
  const { dayFirst, monthFirst, time } = readDate(spelling);
  expect(dayFirst ?? monthFirst).toBe('2026-03-14');
  expect(time).toBe(spelling.includes(':') ? '16:30' : undefined);
});

test('times', () => {
  expect(
    ['9:05', '16.30 CEST', '16h', '16:30:00', '12 am', '4:30PM', '25:00', '13 pm'].map(readTime),
  ).toEqual(['09:05', '16:30', '16:00', '16:30', '00:00', '16:30', undefined, undefined]);
});

test('time zones', () => {
  const times = [
    '13:00 UTC-6',
    '13:00+05:30',
    '2026-03-14T13:00:00Z',
    '4:30 pm CEST',
    '13:00',
    '13:00 (local)',
  ];
  expect(times.map(readZone)).toEqual([
    '-06:00',
    '+05:30',
    '+00:00',
    '+02:00',
    undefined,
    undefined,
  ]);
});

test('only a round’s label has a number', () => {
  expect(
    ['7', '7.0', 'J7', 'Matchday 7', '7ª jornada', '7. Spieltag', '7th round'].map(roundNumber),
  ).toEqual(Array(7).fill(7));
  expect(['14 de marzo', '3:0', '2026', 'Under 9'].map(roundNumber)).toEqual(
    Array(4).fill(undefined),
  );
});

test('rounds of a knockout', () => {
  const labels = [
    'Final',
    'Semifinales',
    'Cuartos de final',
    'Round of 16',
    '1/16',
    'Tercer y cuarto puesto',
    'Fase final',
    '1-2',
  ];
  expect(labels.map(knockoutRound)).toEqual([0, 1, 2, 3, 4, 'third', undefined, undefined]);
});

test('sides that are not known, and teams that only look like them', () => {
  expect(
    [
      'TBA',
      'N.N.',
      'Por definir',
      'Winner SF2',
      'Perdedor semifinal 1',
      '2º Grupo B',
      'Winner Group A',
    ].map(unknownSide),
  ).toEqual([
    { kind: 'unknown' },
    { kind: 'unknown' },
    { kind: 'unknown' },
    { kind: 'winner', number: 2 },
    { kind: 'loser', number: 1 },
    { kind: 'place', group: 'b', place: 2 },
    { kind: 'place', group: 'a', place: 1 },
  ]);
  expect(['Winners United', 'Los Perdedores', '2B', '🦉'].map(unknownSide)).toEqual(
    Array(4).fill(undefined),
  );
});
