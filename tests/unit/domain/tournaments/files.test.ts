import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import { generate } from '../../../../src/domain/tournaments/stages/round-robin/schedule';
import { word } from '../../../../src/i18n/wording';
import { reports } from '../../../../src/i18n/tournaments/reports';
import { openSheet } from './import/support';
import {
  anyCup,
  captionsOf,
  league,
  serve,
  names,
  open,
  roundsOf,
  score,
  textOf,
  SEEDED,
  valueOf,
} from './support';

const fixture = (name: string) =>
  readFileSync(new URL(`../../../fixtures/tournaments/${name}`, import.meta.url), 'utf8');
const { read, write, recognise } = documentType;
const CLASSIC = fixture('classic.txt');
const LEAGUE = fixture('league-1.txt');

const withLine = (text: string, line: number, ...replacement: string[]) =>
  text
    .split('\n')
    .toSpliced(line - 1, 1, ...replacement)
    .join('\n');

describe('the classic file', () => {
  test('keeps its own pairings and a half-entered round, byte for byte', () => {
    const { state, notices } = valueOf(read(CLASSIC));
    expect(state.stages[0].policy).toBe('classic');
    expect(notices).toEqual([]);
    expect(open(state).table()).toEqual(['1 Óscar 4', '2 Nuria 3', '3 Marta 1', '4 Teo 0']);
    expect(write(state, 'Cup')).toBe(CLASSIC);
  });

  const withNames = (list: string[]) =>
    CLASSIC.split('\n')
      .toSpliced(2, 4, ...list)
      .join('\n');
  const AWKWARD = [
    ['Ana', 'ana', 'Eva Paz', 'Eva  Paz'],
    ['1', '2', '1860', '007'],
    ['10 11', '1 2', '3 4 3 0', '2 1'],
    ['Paz, Ana', 'Home, Away, Score', 'Name;Speed;Strength', '"Teo"'],
  ];

  test.each(AWKWARD)('keeps the names %j, %j, %j and %j', (...list) => {
    const text = withNames(list);
    const { state, notices } = valueOf(read(text));
    expect([recognise(text), notices, write(state, '')]).toEqual(['certain', [], text]);

    valueOf(open(state).service.turnIntoLeague());
    expect(valueOf(read(write(state, ''))).state).toEqual(state);
  });

  test.each(AWKWARD)('does not blame a name such as %j for a bad match', (...list) => {
    expect(read(withLine(withNames(list), 8, '3 4 2 1'))).toMatchObject({
      problem: { line: 8, expected: 'classic-result' },
    });
  });

  test('the results stand when line 2 disagrees', () => {
    const { state, notices } = valueOf(read(withLine(CLASSIC, 2, '3')));
    expect(notices).toEqual([{ code: 'round-count', line: 2, stated: 3, actual: 1 }]);
    expect(write(state, '')).toBe(CLASSIC);
  });

  test('results out of round order open as a league', () => {
    const { state, notices } = valueOf(read(withLine(CLASSIC, 12, '4 2 1 1')));
    expect(state.stages[0].policy).toBe('league');
    expect(notices).toEqual([{ code: 'league', reason: 'out-of-order' }]);
  });

  test('more than ten participants open as a league', () => {
    const matches = generate('classic', 12, 1)
      .flat()
      .map(({ home, away }) => `${home + 1} ${away + 1}`);
    const { state, notices } = valueOf(read([12, 0, ...names(12), ...matches].join('\n')));
    expect(state.stages[0].policy).toBe('league');
    expect(notices).toEqual([{ code: 'league', reason: 'many' }]);
  });

  test.each([
    [1, ['four'], { line: 1, expected: 'participant-count' }],
    [1, ['5'], { line: 1, code: 'odd-count' }],
    [1, ['130'], { line: 1, code: 'too-many', limit: 128 }],
    [2, ['x'], { line: 2, expected: 'complete-rounds' }],
    [4, ['Nuria'], { line: 4, code: 'repeated-name' }],
    [4, [''], { line: 7, expected: 'name', found: '2 1 0 3' }],
    [7, ['2 1 2 1'], { line: 7, expected: 'classic-result', found: '2 1' }],
    [7, ['2 5'], { line: 7, code: 'out-of-range', found: '5' }],
    [7, ['2 2'], { line: 7, code: 'plays-itself' }],
    [8, ['3 1'], { line: 8, code: 'twice-in-round', name: 'Nuria', round: 1 }],
    [9, ['1 2'], { line: 9, code: 'repeated-pair', firstLine: 7 }],
    [12, [], { line: 12, code: 'missing-matches', found: 5, expected: 6 }],
    [13, ['1 2'], { line: 13, expected: 'file-end' }],
  ])('line %i as %j is refused', (line, replacement, problem) => {
    const text = withLine(CLASSIC, line, ...replacement);
    expect(recognise(text)).not.toBe('no');
    expect(read(text)).toMatchObject({ ok: false, problem });
  });
});

test.each([
  'Local;5;5;5;5;0;0;0\nVisitante;6;5;5;5;0;0;0\n----------\nLocal; ; ;Visitante;',
  '{"team1": 1};5;5;5;5;0;0;0',
  'recreo tournament 1;5;5;5;5;0;0;0',
  'recreo level 1\nname: Cup, Home, Away',
])('another kind of file is left alone, whatever its names: %j', (text) => {
  expect(recognise(text)).toBe('no');
});

describe('the league file', () => {
  test('version 1 opens, and is written the same under the new header', () => {
    const { state, title } = valueOf(read(LEAGUE));
    expect(open(state).table()).toEqual([
      '1 Owls 7',
      '2 Red | Blue 3',
      '3 Foxes 1.5',
      '4 Bees 1',
      '- Moles 0',
    ]);
    expect(write(state, title)).toBe(LEAGUE.replace('tournament 1', 'tournament 2'));
  });

  test.each([
    [1, 'recreo tournament 3', { code: 'newer-version', version: 3 }],
    [1, 'recreo tournament', { expected: 'league-header' }],
    [3, 'legs: 9', { code: 'bad-number' }],
    [4, 'results: goals', { expected: 'setting-value' }],
    [5, 'points: 0 1 3', { code: 'bad-number' }],
    [6, 'legs: 1', { expected: 'setting' }],
    [11, 'participant: Owls', { code: 'repeated-name' }],
    [11, 'participant: Foxes | gone', { expected: 'withdrawal' }],
    [15, 'adjustment: Foxes | -1 | round 6 | Late', { expected: 'adjustment' }],
    [17, 'round 2', { expected: 'round-heading' }],
    [18, 'Foxes | 1-0 | Cats', { code: 'unknown-name', name: 'Cats' }],
    [18, 'Foxes | won | Moles', { expected: 'league-result' }],
    [18, 'Foxes | v | Moles | 2026-02-30', { expected: 'date' }],
  ])('line %i as %j is refused', (line, replacement, problem) => {
    expect(read(withLine(LEAGUE, line, replacement))).toMatchObject({
      problem: { ...problem, line },
    });
  });

  test('is refused wherever it is cut short', () => {
    for (let length = 0; length < LEAGUE.length - 1; length++) {
      expect(read(LEAGUE.slice(0, length)).ok).toBe(false);
    }
  });

  test('the largest league survives, within the size of a file', () => {
    const { state, service } = league(128, 4);
    const longest = (index: number) => '🦉'.repeat(79) + String.fromCodePoint(0x1f600 + index);
    state.participants.forEach((_, index) => valueOf(service.rename(index, longest(index))));
    const plan = { firstRound: 0, daysBetweenRounds: 1, minutesBetweenMatches: 5 };
    valueOf(service.fillDates({ ...plan, date: '2027-01-01', time: '09:00', place: longest(0) }));
    const text = write(state, 'Cup');
    expect(Buffer.byteLength(text)).toBeLessThan(50_000_000);
    expect(write(valueOf(read(text)).state, 'Cup') === text).toBe(true);
  });
});

test('any tournament survives export and opening unchanged', async () => {
  await fc.assert(
    fc.property(anyCup, ({ state, service }) => {
      const text = write(state, 'Cup | 1');
      expect(recognise(text)).not.toBe('no');
      const { state: opened, notices, title } = valueOf(read(text.normalize('NFC')));
      const unnumbered = ({ participants, stages }) => [
        participants.map((each) => ({ ...each, id: 0 })),
        stages[0].rules,
        stages[0].legs,
      ];
      expect([...unnumbered(opened), roundsOf(opened), open(opened).table()]).toEqual([
        ...unnumbered(state),
        roundsOf(state),
        open(state).table(),
      ]);
      expect([write(opened, 'Cup | 1'), notices]).toEqual([text, []]);
      expect(title).toBe(service.overview().policy === 'league' ? 'Cup | 1' : undefined);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});

test('stored version 1 is replayed by its own rules, and migrates', () => {
  const { chunks, changes } = JSON.parse(fixture('stored-1.json'));
  const [version1] = documentType.migrations;
  const migrated = (old) =>
    documentType.restore(v.parse(v.array(documentType.schema.chunk), version1.migrate(old))).state;
  const old = version1.restore(v.parse(v.array(version1.schema.chunk), chunks)).state;
  expect(write(migrated(old), '')).toBe('2\n0\nA\nB\n1 2\n');
  for (const change of changes) version1.apply(old, v.parse(version1.schema.change, change));
  expect(open(migrated(old)).table()).toEqual(['1 Ana 2', '2 B -1']);
  expect(roundsOf(migrated(old))[1][0].booking).toEqual({
    date: '2027-01-09',
    time: '10:00',
    place: 'Gym',
  });
});

describe('exports', () => {
  test.each(['en', 'es'] as const)(
    'results as CSV in %s open again as the same matches and the same table',
    async (language) => {
      const listed = (service) =>
        service
          .matches()
          .map(({ round, home, away, result, date, time, place }) => [
            round,
            home,
            away,
            result,
            date,
            time,
            place,
          ]);
      const final = ({ table }) => table(Infinity).sort();
      await fc.assert(
        fc.asyncProperty(anyCup, async (cup) => {
          const { state, notices, question } = await openSheet(
            await cup.service.resultsCsv(language),
          );
          expect(question).toBeUndefined();
          expect(listed(open(state).service)).toEqual(listed(cup.service));
          expect(final(open(state))).toEqual(final(cup));
          expect(notices).not.toContainEqual({ code: 'points-assumed' });
        }),
        SEEDED,
      );
    },
  );

  test('standings as CSV keep a name as text and a negative figure as a number', async () => {
    const { service } = league(2);
    service.rename(0, '=1+1');
    service.setResult({ round: 0, match: 0 }, score(0, 2));
    expect((await service.standingsCsv('en')).split('\r\n')).toEqual([
      '\uFEFFRank,Name,Played,Won,Drawn,Lost,For,Against,Difference,Points',
      '1,B,1,1,0,0,2,0,2,3',
      "2,'=1+1,1,0,0,1,0,2,-2,0",
      '',
    ]);
  });

  test('the calendar has the dated matches, escaped and folded', async () => {
    const { service } = open(valueOf(read(LEAGUE)).state);
    service.rename(1, `A;B,C\\${'ñ🦉'.repeat(30)}`);
    const calendar = await service.calendar();
    expect(
      calendar.split('\r\n').every((line) => Buffer.byteLength(line) <= 75 && line.isWellFormed()),
    ).toBe(true);
    const lines = calendar.replaceAll('\r\n ', '').split('\r\n');
    expect(lines.filter((line) => /^(DTSTART|STATUS|LOCATION)/.test(line))).toEqual([
      'DTSTART:20260314T100000',
      'LOCATION:Pitch 1\\, north',
      'STATUS:CANCELLED',
      'DTSTART;VALUE=DATE:20260314',
      'STATUS:CONFIRMED',
    ]);
    expect(lines).toContain(`SUMMARY:A\\;B\\,C\\\\${'ñ🦉'.repeat(30)} – Moles`);
  });

  test('a calendar event keeps its id through a rename, and has its true length and status', async () => {
    const { service, state, document } = league(2);
    const fields = (text) => Object.fromEntries(text.split('\r\n').map((line) => line.split(':')));
    service.fillDates({
      firstRound: 0,
      date: '2027-01-09',
      time: '09:00',
      daysBetweenRounds: 7,
      minutesBetweenMatches: 20,
    });
    const first = fields(await service.calendar());
    expect(first).toMatchObject({
      DTSTART: '20270109T090000',
      DTEND: '20270109T092000',
      STATUS: 'CONFIRMED',
    });

    document.title = 'Another';
    service.rename(0, 'Ana');
    service.withdraw(1, 'award');
    const second = fields(await service.calendar());
    expect(second).toMatchObject({ UID: first.UID, STATUS: 'CANCELLED' });
    expect(Number(second.SEQUENCE)).toBeGreaterThan(Number(first.SEQUENCE));

    const { api } = serve(state, 'next year');
    expect(fields(await api.calendar(captionsOf(api))).UID).not.toBe(first.UID);
  });
});

describe.each(['classic.txt', 'league-1.txt', 'event-2.txt', 'swiss-2.txt', 'timetable-2.txt'])(
  '%s',
  (name) => {
    const clean = fixture(name);

    test.each([
      ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
      ['no final newline', (text) => text.trimEnd()],
      ['trailing spaces', (text) => text.replaceAll('\n', ' \t\u00A0\n')],
    ])('reads the same with %s', (_, save) => {
      expect(valueOf(read(save(clean)))).toEqual(valueOf(read(clean)));
    });

    test('cut short or mutated, gives a sound tournament or a refusal with its line', async () => {
      const junk = fc.oneof(
        fc.string({ unit: 'binary', maxLength: 3 }),
        fc.constantFrom('\n', '|', ',', '"', '{', ']', '0', '-1', '99999999999', 'null', '\\'),
      );
      const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(12), junk), { maxLength: 3 });
      await fc.assert(
        fc.property(edits, fc.option(fc.nat(clean.length), { freq: 2 }), (changes, length) => {
          const text = changes
            .reduce(
              (whole, [at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut),
              clean,
            )
            .slice(0, length ?? undefined);
          recognise(text);
          const result = read(text);
          if (result.ok) {
            const { state } = result.value;
            const { api } = open(state);
            expect(api.matches().length).toBeGreaterThan(0);
            for (const { id, entrants } of api.overview().stages) {
              const shown = api.tables(id)?.flatMap(({ rows }) => rows) ?? api.entrants(id);
              expect(shown).toHaveLength(entrants.length);
              api.bracket(id);
            }
            expect(textOf(valueOf(read(textOf(state))).state)).toBe(textOf(state));
          } else {
            expect(result.problem.line).toBeLessThanOrEqual(text.split('\n').length + 1);
            expect(word(reports, result.problem)).toMatch(/^Line [1-9]\d*: ./);
          }
        }),
        { ...SEEDED, numRuns: 600 },
      );
    });
  },
);
