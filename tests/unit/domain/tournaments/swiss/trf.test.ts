import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentType } from '../../../../../src/domain/tournaments/document-type';
import { valueOf } from '../support';
import { newSwiss, openSwiss } from './support';

const TRF = readFileSync('tests/fixtures/tournaments/school-open.trf', 'utf8');

function open(text) {
  expect(documentType.recognise(text)).toBe('certain');
  const { state, title, notices } = valueOf(documentType.read(text));
  const event = openSwiss(state);
  return { ...event, title, notices, exported: () => event.swiss.trf(title) };
}

test('a half-played event opens, and is exported as it came', async () => {
  const { state, swiss, title, notices, exported, boards, id } = open(TRF);
  expect([title, notices]).toEqual(['School open', []]);
  expect(state.participants[0]).toEqual({ id: 0, name: 'Ibáñez Muñoz, Lucía', rating: 2010 });
  expect(boards(2)).toEqual(['Ibáñez Muñoz, Lucía-Okoro, Ben', 'Güell, Íñigo-Marsh, Leo']);
  expect(swiss.round(2).boards[1].result).toEqual({ kind: 'forfeit', by: 'home' });
  expect(swiss.request().value).toMatchObject({ absent: [1, 5], isLastRound: true });
  expect(swiss.why(0, 0, id('Finch, Ada'))).toEqual({ origin: 'file' });
  expect(await exported()).toBe(TRF);
});

test('all that it holds survives the text file too', async () => {
  const again = valueOf(documentType.read(open(TRF).expectSaved())).state;
  expect(await openSwiss(again).swiss.trf('School open')).toBe(TRF);
});

test('the lines that we only write back follow the start numbers that a late entry changes', async () => {
  const event = open(TRF.replace('XXR', 'XXP 1 2 6\nXXA    2  1.0\n260 001 002 0003 0004\nXXR'));
  valueOf(event.swiss.addPlayer({ name: 'Late, Lou', rating: 1_900 }));
  const again = openSwiss(valueOf(documentType.read(event.expectSaved())).state);
  expect((await again.swiss.trf('')).split('\n').slice(-7, -3)).toEqual([
    /^013.*/m.exec(TRF)[0].replace(/3$/, '4'),
    'XXP 1 3 7',
    'XXA    3  1.0',
    '260 001 002 0004 0005',
  ]);
});

const inBytes = (line) => {
  const extra = Buffer.byteLength(line) - line.length;
  return line.startsWith('001') ? line.slice(0, 47 - extra) + line.slice(47) : line;
};

test.each([
  ['lower-case results', TRF.replace(/ [WLUHZ](?= {2}|$)/gm, (letter) => letter.toLowerCase())],
  ['upper-case colours', TRF.replace(/\d [wb] [-+=01WL]/g, (round) => round.toUpperCase())],
  ['the newer setting lines', TRF.replace('XXR 4', '142 4').replace('XXC white1', '152 W')],
  ['no first colour', TRF.replace('XXC white1\n', '')],
  ['a blank for an absence', TRF.replace('0000 - Z  0000', '          0000')],
  ['the older sign for a bye', TRF.replaceAll('0000 - U', '0000 - +')],
  ['columns counted in bytes', TRF.split('\n').map(inBytes).join('\n')],
  ['no-break spaces', TRF.replace(/(\d) ([wb]) /g, '$1\u00A0$2\u00A0')],
  ['decimal commas', TRF.replace(/(\d)\.(\d)/g, '$1,$2')],
  ['points that count the announced half', TRF.replace(' 1.5 ', ' 2.0 ')],
  ['its players in another order', TRF.replace(/^(001 {4}1.*\n)((?:001.*\n)+)/m, '$2$1')],
])('a file with %s is the same event', async (_, text) => {
  expect(text).not.toBe(TRF);
  const { exported, notices } = open(text);
  expect([await exported(), notices]).toEqual([TRF, []]);
});

test.each([
  ['a result', '   1 b 0     6 w 1', '   1 b 1     6 w 1', { line: 9, otherLine: 12, round: 1 }],
  ['a colour', '   1 b 0     6 w 1', '   1 w 0     6 w 1', { line: 9, otherLine: 12, round: 1 }],
  ['an opponent', '   1 w =', '   2 w =', { line: 9, otherLine: 11, round: 2 }],
  ['a forfeit', '   3 w -', '   3 w 0', { line: 11, otherLine: 13, round: 3 }],
  ['a game that one of them lacks', '     3 w -', '', { line: 11, otherLine: 13, round: 3 }],
])('two lines that disagree about %s are both named', (_, from, to, place) => {
  expect(documentType.read(TRF.replace(from, to)).problem).toMatchObject({
    code: 'trf-disagree',
    ...place,
  });
});

test.each([
  ['001    6', '001    5', { code: 'trf-same-start', line: 14, otherLine: 13 }],
  [/^001 {4}6.*\n/m, '', { code: 'trf-no-opponent', line: 11, round: 1, start: 6 }],
  [
    '   4 w 1',
    '   4 w 2',
    { code: 'trf-field', what: 'round', line: 9, column: 92, found: '4 w 2' },
  ],
  ['Ben ', 'Ben', { code: 'trf-field', what: 'name', line: 10 }],
  ['XXR 4', 'XXR four', { code: 'trf-setting', line: 16 }],
  ['XXR 4', 'XXR 400', { code: 'swiss-rounds' }],
])('%s as %j is refused', (from, to, problem) => {
  expect(documentType.read(TRF.replace(from, to)).problem).toMatchObject(problem);
});

test.each([
  [' 2.5    1', ' 3.0    1', { code: 'trf-points', line: 9, written: 3, earned: 2.5, others: 0 }],
  ['XXR 4', '', { code: 'trf-rounds-assumed', rounds: 4 }],
  ['XXR 4', 'XXR 4\nXXP 1 2', { code: 'trf-not-applied', codes: ['XXP'] }],
  ['XXR 4', 'XXR 4\nXXS PAB=0.5', { code: 'trf-not-applied', codes: ['XXS'] }],
  ['Marsh, Leo', 'Okoro, Ben', { code: 'trf-namesakes', name: 'Okoro, Ben (3)' }],
])('%s as %j opens with a notice', (from, to, notice) => {
  expect(open(TRF.replace(from, to)).notices).toMatchObject([notice]);
});

test.each([
  'XXS WW=3 BW=3 WD=1 BD=1 PAB=3.0 FW=3 HPB=1 ZPB=0',
  'XXS W=3\nXXS D=1',
  'BBW  3.0\nBBD  1.0\nBBL  0.0\nBBU  3.0',
])('the points in %j count, and the lines go back until the points change', async (lines) => {
  const scores = ({ swiss }) => swiss.tables().tables[0].rows.map(({ points }) => points);
  const event = open(`${TRF}${lines}\n`);
  expect(scores(event)).toEqual(scores(open(`${TRF}162  W 3.0    D 1.0    L 0.0\n`)));
  expect(scores(event)[0]).toBe(7);
  expect(event.notices.map(({ code }) => code)).not.toContain('trf-not-applied');
  expect(await event.exported()).toContain(lines);
  valueOf(event.swiss.configure({ win: 2 }, true));
  expect(await event.exported()).not.toMatch(/^(XXS|BB)/m);
});

test('an event made here goes out and comes back, with a round under way and other points', async () => {
  const event = newSwiss(
    [...'ABCDEFGH', 'A name that is far longer than the thirty-three columns'],
    { points: { win: 3, draw: 1, loss: 0 }, firstColour: 'black' },
  );
  event.play('1=10', '10=1');
  event.pair();
  valueOf(
    event.service.editMatch(event.last().boards[0].match, {
      result: { kind: 'forfeit', by: 'both' },
    }),
  );
  valueOf(event.service.editParticipant(event.id('C'), { withdrawal: 'award' }));
  const text = await event.swiss.trf('Ours');
  const back = open(text);
  const figures = ({ swiss }) =>
    swiss
      .tables()
      .tables[0].rows.map(({ start, points, values, card }) => [start, points, values, card]);
  expect([await back.exported(), back.notices, figures(back)]).toEqual([text, [], figures(event)]);
  expect(back.swiss.round(3).absent).toMatchObject([{ name: 'C' }]);
});
