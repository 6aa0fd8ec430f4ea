import { expect, test } from 'vitest';
import { readEntries } from '../../../../src/domain/tournaments/entry-list';
import { valueOf } from './support';

const namesIn = (text, known?) => valueOf(readEntries(text, known)).map(({ name }) => name);

test.each([
  'Ana, Luis, Marta, Pepe',
  'Ana,Luis,Marta,Pepe,',
  'Ana; Luis; Marta; Pepe\n',
  'Ana\tLuis\tMarta\tPepe',
  'Ana, Luis, Marta y Pepe',
  'Ana, Luis, Marta, and Pepe',
  'Ana, Luis, Marta,\nPepe',
  'Ana, Luis,\nMarta, Pepe',
  '1. Ana\n2. Luis\n3. Marta\n4. Pepe',
  '1) Ana\n2) Luis\n3)Marta\n4- Pepe',
  '1 Ana\n2 Luis\n3 Marta\n4 Pepe',
  '1. Ana, 2. Luis, 3. Marta, 4. Pepe',
  '- Ana\n- Luis\n• Marta\n* Pepe',
  'Torneo del viernes 🏓\n\n1. \u2060Ana\n2. Luis\u200E\n3. Marta\n4. Pepe\n5.\n6.',
  'Players:\nAna\nLuis\nMarta\nPepe',
  '1\tAna\n2\tLuis\n3\tMarta\n4\tPepe\n5\tBye',
  '1.\tAna\n2.\tLuis\n3.\tMarta\n4.\tPepe',
])('%j is four names', (text) => {
  expect(namesIn(text)).toEqual(['Ana', 'Luis', 'Marta', 'Pepe']);
});

test.each([
  [['Paz, Ana', 'Gil, Luis', 'Marta']],
  [['1. FC Köln', '1. FC Nürnberg']],
  [['1. FC Köln', 'Hamburg', 'Bremen']],
  [['1860 Múnich', '1899 Hoffenheim']],
  [['1A', '1B', '2A', '2B']],
  [['1º A', '2º A', '3º A']],
  [['1 ESO', '2 ESO', '3 ESO']],
  [['1', '2', '3']],
  [['3-0 Club', '4-4-2']],
  [['Ana y Luis', 'Marta y Pepe']],
  [['👨‍👩‍👧', '🦉']],
])('%j stay as they are', (list) => {
  expect(namesIn(list.join('\n'))).toEqual(list);
});

test('pairs on one line stay pairs', () => {
  expect(namesIn('Ana y Luis, Marta y Pepe')).toEqual(['Ana y Luis', 'Marta y Pepe']);
});

test('a name that is already in the tournament is never taken apart', () => {
  expect(namesIn('Red, White, Blue\nAna, Luis, Marta', new Set(['Red, White, Blue']))).toEqual([
    'Red, White, Blue',
    'Ana',
    'Luis',
    'Marta',
  ]);
});

test.each([
  'Ana Paz\t1500\tNorte\tSub-9\nLuis Gil\t\tSur\tSub-11',
  '1\tAna Paz\tNorte\t1500\tSub-9\n2\tLuis Gil\tSur\t\tSub-11',
  'Categoría\tNombre\tApellidos\tTeléfono\tELO\tClub\nSub-9\tAna\tPaz\t600123123\t1.500\tNorte\nSub-11\tLuis\tGil\t600456456\t\tSur',
  'Name;Rating;Club;Category\nAna Paz;1500;Norte;Sub-9\nLuis Gil;;Sur;Sub-11',
])('the cells %j are name, rating, club and category', (text) => {
  expect(valueOf(readEntries(text))).toEqual([
    { name: 'Ana Paz', rating: 1_500, club: 'Norte', category: 'Sub-9' },
    { name: 'Luis Gil', club: 'Sur', category: 'Sub-11' },
  ]);
});
