import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { which } from '../../../../scripts/launch/shell.js';
import { LIMITS } from '../../../../src/domain/constants';
import { fileService } from '../../../../src/worker/transfer/service';
import {
  doubtsOf,
  matchesIn,
  openSheet,
  placesIn,
  stateOf,
  tablesIn,
} from '../../domain/tournaments/import/support';
import { captionsOf, score, serve, textOf } from '../../domain/tournaments/support';
import { CUP, entries, valueOf } from '../support';
import { engine } from '../../../../src/worker/engine';

const EVENT = [
  'Stage,Date,Time,Place,Home,Away,Score',
  'Group A,2027-03-13,09:20 UTC+1,Pitch 1,=1+1,Peña <B>,2-0',
  'Group B,2027-03-13,09:40,Pitch 2,C,D,0-1',
  'Final,2027-03-14,10:00,,Winner Group A,Winner Group B,',
];

const exported = (state, language = 'en') => {
  const { api } = serve(state);
  return api.workbook(language, captionsOf(api));
};
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

describe('our own sheets', () => {
  test.each(['en', 'es'])(
    'a workbook in %s opens again as the same event, or the same cup',
    async (language) => {
      for (const state of [await stateOf(...EVENT), await stateOf(CUP)]) {
        const read = await openSheet(await exported(state, language));
        expect([read.question, read.notices, textOf(read.state)]).toEqual([
          undefined,
          [],
          textOf(state),
        ]);
      }
    },
  );

  async function csvOf(hasDecimalComma = false) {
    const state = await stateOf(...EVENT);
    const { api } = serve(state);
    return [state, await api.resultsCsv({ language: 'en', hasDecimalComma }, captionsOf(api))];
  }

  test.each([false, true])(
    'so does an event’s CSV (decimal comma: %s)',
    async (hasDecimalComma) => {
      const [state, csv] = await csvOf(hasDecimalComma);
      expect(csv).toContain(hasDecimalComma ? 'Stage;Group;' : 'Stage,Group,');
      expect(textOf((await openSheet(csv)).state)).toBe(textOf(state));
    },
  );

  test('a score that was typed into the sheet counts', async () => {
    const [, csv] = await csvOf();
    const { state, notices } = await openSheet(csv.replace(/(10:00,,[^,]+,D),,/, '$1,1,4'));
    expect([placesIn(state)[0][0], notices]).toEqual(['D', []]);
  });

  test('with other sides in it, it is read from its cells, and says so', async () => {
    const [, csv] = await csvOf();
    const { state, notices } = await openSheet(csv.replace(',C,D,0,1', ',E,D,0,1'));
    expect(state.participants.map(({ name }) => name)).toContain('E');
    expect(notices).toContainEqual({ code: 'read-from-cells' });
  });

  test('with a name corrected in it, it keeps its points, adjustments, details and timetable', async () => {
    const { state: league } = await openSheet(
      [
        ...['recreo tournament 2', 'points: 2 1 0', 'participant: Olws | club North'],
        ...['participant: Bees', 'adjustment: Olws | -0.5 | round 1 | Late'],
        ...['timetable: minutes 12', 'day: 2027-05-08 | from 09:00', 'court: Gym'],
        ...['unavailable: Olws | to 09:30', 'round 1'],
        ...['Olws | 2-0 | Bees', 'end'],
      ].join('\n'),
    );
    const files = unzipSync(await bytesOf(await exported(league)));
    const strings = strFromU8(files['xl/sharedStrings.xml']);
    files['xl/sharedStrings.xml'] = strToU8(strings.replace('>Olws<', '>Owls<'));
    const { state, notices } = await openSheet(zipSync(files));
    expect([tablesIn(state), notices]).toEqual([
      [['Owls 1.5', 'Bees 0']],
      [{ code: 'read-from-cells' }],
    ]);
    expect(state.participants[0]).toMatchObject({ name: 'Owls', club: 'North' });
    expect(state.timetable).toMatchObject({
      minutes: 12,
      courts: [{ name: 'Gym' }],
      absences: [{ participant: state.participants[0].id, to: '09:30' }],
    });
  });
});

test('a layout that was confirmed is remembered, and one that was only previewed is not', async () => {
  const fileOf = (row) => new File([`Heim;Gast;Ergebnis\n${row}\n`], 'Liga.csv');
  const answers = { columns: ['away', 'home', undefined] };
  valueOf(await fileService.readFile(fileOf('A;B;2:1'), { answers, isFinal: false }));
  expect([(await openSheet(fileOf('C;D;0:0'))).question?.table, await entries()]).toEqual([
    'results',
    [],
  ]);
  await engine.add(
    valueOf(await fileService.readFile(fileOf('A;B;2:1'), { answers, isFinal: true })),
  );
  const { question, state } = await openSheet(fileOf('C;D;0:0'));
  expect([question, state.participants[0].name]).toEqual([undefined, 'D']);
});

test.each([
  [zipSync({ 'Index/Document.iwa': strToU8('x') }), { code: 'workbook-other', format: 'numbers' }],
  [zipSync({ 'photo.jpg': strToU8('x') }), { code: 'file-not-text' }],
  [
    zipSync({ 'xl/workbook.xml': new Uint8Array(LIMITS.fileBytes + 1) }, { level: 1 }),
    { code: 'workbook-too-large' },
  ],
])(
  'an archive that is no workbook, or too large a one, is refused by name (%#)',
  async (bytes, problem) => {
    expect((await openSheet(bytes)).problem).toEqual(problem);
  },
);

test('a workbook that is cut off is refused', async () => {
  const bytes = await bytesOf(await exported(await stateOf(CUP)));
  expect((await openSheet(bytes.subarray(0, bytes.length / 2))).problem).toEqual({
    code: 'workbook-damaged',
  });
});

describe.skipIf(!which('soffice'))('LibreOffice', () => {
  let folder;
  const made = (name) => readFileSync(join(folder, 'made', name));

  /** Its own flat XML, with real dates and times, merged cells, and a score that became a date. */
  function flatSheet() {
    const text = (value, span = '') =>
      `<table:table-cell office:value-type="string" ${span}><text:p>${value}</text:p></table:table-cell>`;
    const date = (value, span = '') =>
      `<table:table-cell table:style-name="d" office:value-type="date" office:date-value="${value}" ${span}/>`;
    const time = (value) =>
      `<table:table-cell table:style-name="t" office:value-type="time" office:time-value="${value}"/>`;
    const [two, covered] = ['table:number-rows-spanned="2"', '<table:covered-table-cell/>'];
    const table = (name, rows) =>
      `<table:table table:name="${name}">${rows.map((row) => `<table:table-row>${row.join('')}</table:table-row>`).join('')}</table:table>`;
    const headings = ['Jornada', 'Fecha', 'Hora', 'Local', 'Visitante', 'Resultado'].map((each) =>
      text(each),
    );
    const spaces = ['office', 'table', 'text', 'style'].map(
      (each) => `xmlns:${each}="urn:oasis:names:tc:opendocument:xmlns:${each}:1.0"`,
    );
    return `<?xml version="1.0" encoding="UTF-8"?>
      <office:document ${spaces.join(' ')} xmlns:number="urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
      <office:automatic-styles>
        <number:date-style style:name="D"><number:day/><number:text>/</number:text><number:month/><number:text>/</number:text><number:year/></number:date-style>
        <number:time-style style:name="T"><number:hours/><number:text>:</number:text><number:minutes number:style="long"/></number:time-style>
        <style:style style:name="d" style:family="table-cell" style:data-style-name="D"/>
        <style:style style:name="t" style:family="table-cell" style:data-style-name="T"/>
      </office:automatic-styles><office:body><office:spreadsheet>
      ${table('Notas', [[text('Liga del patio')]])}
      ${table('Alevines', [
        headings,
        [
          text('1', two),
          date('2027-03-06', two),
          time('PT09H20M'),
          text('Búhos'),
          text('Topos'),
          date('2027-01-03'),
        ],
        [covered, covered, time('PT11H00M'), text('Ranas'), text('Linces'), text('0-2')],
      ])}
      ${table('Infantiles', [headings, [text('1'), date('2027-03-07'), time('PT10H00M'), text('Osos'), text('Lobos'), text('0-1')]])}
      </office:spreadsheet></office:body></office:document>`;
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'recreo-'));
    writeFileSync(join(folder, 'theirs.fods'), flatSheet());
    writeFileSync(
      join(folder, 'ours.xlsx'),
      await bytesOf(await exported(await stateOf(...EVENT))),
    );
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const convert = (format, ...files) =>
      execFileSync(
        'soffice',
        [profile, '--headless', '--convert-to', format, '--outdir', 'made', ...files],
        { cwd: folder, stdio: 'ignore' },
      );
    convert('xlsx', 'theirs.fods', 'ours.xlsx');
    convert('ods', 'ours.xlsx');
    convert('xls', 'ours.xlsx');
  }, 180_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test('reads our dates, times and figures as such, and a name with = as text', () => {
    const content = strFromU8(unzipSync(made('ours.ods'))['content.xml']);
    expect(content.match(/(?<=<table:table table:name=")\w+/g)).toEqual([
      'Fixtures',
      'Tables',
      'Timetable',
      'Recreo',
    ]);
    expect(content).toContain('office:date-value="2027-03-13"');
    expect(content).toContain('office:time-value="PT09H20M00S"');
    expect(content).toContain('office:value-type="float" office:value="2"');
    expect(content).toContain('<text:p>=1+1</text:p>');
    expect(content).not.toContain('table:formula');
  });

  test('saves our workbook so that it is still the same event', async () => {
    expect(textOf((await openSheet(made('ours.xlsx'))).state)).toBe(
      textOf(await stateOf(...EVENT)),
    );
  });

  test('makes a workbook whose sheets, merged cells, dates and times we read', async () => {
    const read = await openSheet(made('theirs.xlsx'));
    expect(read.question).toMatchObject({ sheets: ['Notas', 'Alevines', 'Infantiles'], sheet: 1 });
    expect(doubtsOf(read)).toEqual(['score-as-date']);
    expect(matchesIn(read.state)).toMatchObject([
      { round: 0, result: score(3, 1), booking: { date: '2027-03-06', time: '09:20' } },
      { round: 0, result: score(0, 2), booking: { date: '2027-03-06', time: '11:00' } },
    ]);
    const other = await openSheet(made('theirs.xlsx'), () => ({ sheet: 2 }));
    expect(tablesIn(other.state)).toEqual([['Lobos 3', 'Osos 0']]);
  });

  test.each(['ods', 'xls'])('its .%s is refused by name', async (format) => {
    expect((await openSheet(made(`ours.${format}`))).problem).toEqual({
      code: 'workbook-other',
      format,
    });
  });
});
