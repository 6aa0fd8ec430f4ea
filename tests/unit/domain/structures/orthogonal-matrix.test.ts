import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { OrthogonalMatrix } from '../../../../src/domain/structures/matrix/orthogonal-matrix';
import { observed, SEEDED } from './replay';

type Grid = (number | undefined)[][];

const blank = (length: number) => Array.from({ length }, () => undefined);

test('behaves as a grid of arrays, and its steps replay', async () => {
  const name = fc.constantFrom('set', 'set', 'clear', '+row', '+column', '-row', '-column');
  const script = fc.array(fc.tuple(name, fc.nat(), fc.nat()), { maxLength: 30, size: 'max' });
  await fc.assert(
    fc.property(script, (script) => {
      const matrix = new OrthogonalMatrix<number>(2, 4);
      const model: Grid = [blank(4), blank(4)];
      for (const [item, [name, a, b]] of script.entries()) {
        const [rows, columns] = [model.length, model[0]!.length];
        const [row, column, count] = [a % rows, b % columns, 1 + (b % 2)];
        observed(matrix, () => {
          if (name === 'set' || name === 'clear') {
            const content = name === 'set' ? item : undefined;
            expect(matrix.set(row, column, content)).toBe(model[row]![column]);
            model[row]![column] = content;
          } else if (name === '+row') {
            matrix.insertRows(a % (rows + 1), count);
            model.splice(a % (rows + 1), 0, ...blank(count).map(() => blank(columns)));
          } else if (name === '+column') {
            matrix.insertColumns(a % (columns + 1), count);
            for (const line of model) line.splice(a % (columns + 1), 0, ...blank(count));
          } else if (name === '-row' && rows > 1) {
            expect(matrix.deleteRow(row)).toEqual(model.splice(row, 1)[0]);
          } else if (name === '-column' && columns > 1) {
            expect(matrix.deleteColumn(column)).toEqual(
              model.map((line) => line.splice(column, 1)[0]),
            );
          }
        });
        expect([matrix.rows, matrix.columns]).toEqual([model.length, model[0]!.length]);
        expect(model.map((line, r) => line.map((_, c) => matrix.get(r, c)))).toEqual(model);
      }
    }),
    SEEDED,
  );
});

test('an area is clipped to the matrix, and only its occupied cells are visited', () => {
  const matrix = new OrthogonalMatrix<string>(3, 3);
  matrix.set(0, 0, 'outside');
  matrix.set(0, 2, 'first');
  matrix.set(1, 1, 'second');
  matrix.set(2, 1, 'below');
  const visits: unknown[] = [];
  matrix.forEachIn({ row: -1, column: 1, rows: 3, columns: 9 }, (...visit) => visits.push(visit));
  expect(visits).toEqual([
    ['first', 0, 2],
    ['second', 1, 1],
  ]);
});

test('refuses positions that it does not have', () => {
  const matrix = new OrthogonalMatrix<string>(2, 4);
  expect(() => matrix.get(2, 0)).toThrow(RangeError);
  expect(() => matrix.get(0, -1)).toThrow(RangeError);
  expect(() => matrix.insertRows(3)).toThrow(RangeError);
  expect(() => matrix.deleteColumn(4)).toThrow(RangeError);
  matrix.check();
});

test('its check notices a link that is not mirrored', () => {
  const matrix = new OrthogonalMatrix<string>(2, 2);
  matrix.cellAt(1, 1).up = null;
  expect(() => matrix.check()).toThrow('up mirrors down');
});
