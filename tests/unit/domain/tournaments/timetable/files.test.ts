import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { documentType } from '../../../../../src/domain/tournaments/document-type';
import { awkwardText, groups, SEEDED, serve, textOf, valueOf } from '../support';
import { anySettings, planned } from './support';

const FILE = readFileSync(
  new URL('../../../../fixtures/tournaments/timetable-2.txt', import.meta.url),
  'utf8',
);

test('the frozen file opens with all its settings, and is written back the same', () => {
  const { state } = valueOf(documentType.read(FILE));
  expect(state.timetable).toEqual({
    minutes: 12,
    gap: 3,
    rest: 10,
    hasReferees: true,
    days: [
      { date: '2027-05-08', from: '09:00', to: '14:00' },
      { date: '2027-05-09', from: '10:00' },
    ],
    courts: [{ name: 'Gym' }, { name: 'Yard', from: '10:00' }],
    breaks: [{ from: '11:00', to: '11:30' }],
    closures: [{ court: 1, from: '12:00', day: 0 }],
    absences: [{ participant: 1, to: '09:30', day: 0 }],
  });
  expect(serve(state).api.timetable.list(0).rows[1]).toMatchObject({
    time: '09:30',
    pinned: true,
    referee: 0,
  });
  expect(textOf(state)).toBe(FILE);
});

test('lines mended by hand may come in any order and case, with short times', () => {
  const lines = FILE.split('\n');
  const closed = lines.findIndex((line) => line.startsWith('closed:'));
  const mended = lines
    .toSpliced(closed, 1)
    .toSpliced(2, 0, lines[closed])
    .join('\n')
    .replace('to 09:30', 'To 9:30');
  expect(textOf(valueOf(documentType.read(mended)).state)).toBe(FILE);
});

test.each([
  ['closed: Yard', 'closed: Pool', 'timetable-line'],
  ['12:00 | day 1', '12:00 | day 3', 'timetable-line'],
  ['to 11:30', 'to 25:00', 'timetable-line'],
  ['to 11:30', 'to 10:30', 'backward-hours'],
  ['rest 10', 'rest ten', 'timetable-line'],
  ['unavailable: Foxes', 'unavailable: Wolves', 'unknown-name'],
  ['referee Owls', 'referee Wolves', 'unexpected'],
  ['minutes 12', 'minutes 0', 'timetable-limit'],
])('“%s” as “%s” is refused with its line', (right, wrong, code) => {
  const line = FILE.split('\n').findIndex((text) => text.includes(right)) + 1;
  expect(documentType.read(FILE.replace(right, wrong)).problem).toMatchObject({ code, line });
});

test('any timetable survives its file and the store', async () => {
  await fc.assert(
    fc.property(anySettings(5), awkwardText, (timetable, text) => {
      const courts = timetable.courts.map((court, at) => ({ ...court, name: `${text}${at}` }));
      const { state, changes, inverses } = planned(5, [groups(1)], { ...timetable, courts });
      const read = valueOf(documentType.read(textOf(state))).state;
      expect(read.timetable).toEqual(state.timetable);
      expect(read.stages[0].matches).toEqual(state.stages[0].matches);
      const { chunk, change } = documentType.schema;
      expect(
        documentType.restore(documentType.snapshot(state).map((each) => v.parse(chunk, each)))
          .state,
      ).toEqual(state);
      for (const each of [...changes, ...inverses]) expect(v.parse(change, each)).toEqual(each);
    }),
    { ...SEEDED, numRuns: 8 },
  );
});
