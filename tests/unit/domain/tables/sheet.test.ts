import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSheet, writeCsv } from '../../../../src/domain/tables/sheet';
import { findHeadings } from '../../../../src/domain/tables/table-reader';
import { tidyName } from '../../../../src/domain/text/names';

/** Each row below the headings: its line, its name and its score. */
function read(text) {
  const { value: sheet, problem } = splitSheet(text);
  if (problem) return { problem };
  const isHeading = (cell) => /^(name|nombre|score|puntuacion)$/i.test(cell);
  const header = findHeadings(sheet, isHeading);
  const columns = [...sheet.rows[header].cells.keys()].filter((at) =>
    isHeading(sheet.rows[header].cells[at]),
  );
  const rows = sheet.rows
    .slice(header + 1)
    .map(({ line, cells }) => [line, ...columns.map((at) => cells[at])]);
  return { rows, problem };
}

test.each([',', ';', '\t'])('reads a table split by %j below a title', (delimiter) => {
  const text = 'My table\n\n|NOMBRE|x|Puntuacion||\n|"Owls, ""A"""|y| 3 ||\n|||\n|Ñu||4';
  expect(read(text.replaceAll('|', delimiter)).rows).toEqual([
    [4, 'Owls, "A"', '3'],
    [6, 'Ñu', '4'],
  ]);
});

test('counts the lines inside a quoted cell', () => {
  expect(read('name,score\n"a\nb",1\nc,2\n').rows[1]).toEqual([4, 'c', '2']);
});

test('locates a quotation mark that never closes', () => {
  expect(read('name,score\na,1\n"b,2\nc,3\n').problem).toEqual({
    code: 'bad-quotes',
    line: 3,
    found: '"b,2',
  });
});

test('neutralises formulas but not negative figures', () => {
  expect(writeCsv([['=1+1', '@a', -8]])).toBe("\uFEFF'=1+1,'@a,-8\r\n");
});

test('follows a region whose decimal sign is the comma', () => {
  expect(writeCsv([['a,b', 'c;d', 1.5]], true)).toBe('\uFEFFa,b;"c;d";1,5\r\n');
});

test('any name comes back unchanged', async () => {
  const unit = fc.constantFrom(...'\'=+-@",; aÑ😀');
  const names = fc.string({ unit }).map(tidyName);
  await fc.assert(
    fc.property(names, (name) => {
      const csv = writeCsv([
        ['name', 'score'],
        [name, 1],
      ]);
      expect(read(csv.slice(1).replaceAll('\r\n', '\n')).rows).toEqual([[2, name, '1']]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('runs of empty rows of any length leave every row on its own line', async () => {
  const run = fc.array(fc.constantFrom('', '', ' ', ',', ',\t,'), { maxLength: 40, size: 'max' });
  const property = fc.property(fc.array(run), (runs) => {
    const lines = ['name,score', ...runs.flatMap((empty, index) => [...empty, `,${index}`])];
    const rows = runs.map((_, index) => [lines.indexOf(`,${index}`) + 1, '', String(index)]);
    expect(read(lines.join('\n'))).toEqual({ rows, problem: undefined });
  });
  await fc.assert(property, { seed: 8 });
});
