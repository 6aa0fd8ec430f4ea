/** A level's differences as a child sees them: a tower is one thing, however many cells it has. */
import {
  splitKey,
  type PictureArea,
  type BoardPicture,
  type PartEdit,
  type Parts,
} from '../../combining/parts';
import { defined } from '../../defined';
import { groupLists } from '../../grouped-by';
import {
  CODE,
  KINDS,
  OBJECT_KINDS,
  rowsOf,
  type Axis,
  type LevelSettings,
  type ObjectKind,
} from '../constants';
import type { Position } from '../layout';
import type { LevelObject } from '../objects';
import { lineIndexes, placedIn, positionIn, type ObjectPart } from './level-parts';
import { describeRuns, type RunsPhrase } from './runs';

type Counts = readonly (readonly [ObjectKind, number])[];

export type LevelPhrase =
  | {
      readonly code: 'level';
      readonly rows: number;
      readonly columns: number;
      readonly objects: number;
    }
  | ({
      readonly code: 'placed' | 'erased' | 'adjusted';
      readonly counts: Counts;
      readonly name: string;
    } & Position)
  | ({ readonly code: 'empty' } & Position)
  | {
      readonly code: 'unique';
      readonly kind: ObjectKind;
      readonly at: Position | 'list' | undefined;
    }
  | {
      readonly code: 'lines';
      readonly axis: Axis;
      readonly count: number;
      readonly isAdded: boolean;
    }
  | { readonly code: 'list'; readonly counts: Counts }
  | RunsPhrase
  | { readonly code: 'setting'; readonly name: keyof LevelSettings; readonly value: string };

type Keyed = Pick<PartEdit, 'key' | 'field' | 'to'>;

/** More than the columns of any two boards. */
const STRIDE = 1 << 14;

/** Cells that touch, corners included, from left to right. */
function patchesOf<Edit extends Keyed>(cells: readonly Edit[]): Edit[][] {
  const positions = cells.map(({ key }) => positionIn(key));
  const [rows, columns] = (['row', 'column'] as const).map((axis) => {
    const used = [...new Set(positions.map((position) => position[axis]))].sort((a, b) => a - b);
    // Lines are neighbours unless one of the user's lies between them.
    let index = 0;
    return new Map(
      used.map((position, at) => [
        position,
        (index += Math.ceil(position) - Math.floor(used[at - 1] ?? position) > 1 ? 2 : 1),
      ]),
    );
  });
  const waiting = new Map(
    positions.map(({ row, column }, at) => [
      defined(rows?.get(row)) * STRIDE + defined(columns?.get(column)),
      defined(cells[at]),
    ]),
  );
  const patches: Edit[][] = [];
  for (const [start, first] of waiting) {
    const [patch, edge] = [[first], [start]];
    waiting.delete(start);
    for (let cell = edge.pop(); cell !== undefined; cell = edge.pop()) {
      for (const step of [
        -STRIDE - 1,
        -STRIDE,
        1 - STRIDE,
        -1,
        1,
        STRIDE - 1,
        STRIDE,
        STRIDE + 1,
      ]) {
        const neighbour = waiting.get(cell + step);
        if (!neighbour) continue;
        waiting.delete(cell + step);
        patch.push(neighbour);
        edge.push(cell + step);
      }
    }
    patches.push(patch);
  }
  const starts = new Map(patches.map((patch) => [patch, positionIn(defined(patch[0]).key).column]));
  return patches.sort((one, other) => defined(starts.get(one)) - defined(starts.get(other)));
}

const typeOf = ({ key }: Pick<PartEdit, 'key'>): string => splitKey(key)[0];

export function group<Edit extends Keyed>(edits: readonly Edit[]): Edit[][] {
  const alike = groupLists(edits, (edit) => {
    const type = typeOf(edit);
    if (type === 'settings') return edit.field;
    if (type === 'unique') return edit.key;
    return type === 'list' || type === 'runs' ? type : `${type} ${String(edit.to === undefined)}`;
  });
  const isOfCells = (some: readonly Edit[]): boolean => typeOf(defined(some[0])) === 'cell';
  return [
    ...alike.filter(isOfCells).flatMap(patchesOf),
    ...alike.filter((some) => !isOfCells(some)),
  ];
}

/** The most numerous first. */
function countsOf(amounts: Iterable<readonly [ObjectKind, number]>): Counts {
  const counts = new Map<ObjectKind, number>();
  for (const [kind, amount] of amounts) counts.set(kind, (counts.get(kind) ?? 0) + amount);
  return [...counts].filter(([, count]) => count !== 0).sort(([, a], [, b]) => b - a);
}

/** From 1, on the user's board. A line that it lacks goes by the next. */
const numbered = ({ row, column }: Position): Position => ({
  row: Math.max(0, Math.ceil(row)) + 1,
  column: Math.max(0, Math.ceil(column)) + 1,
});

/** A cell has the one field `object`. */
const objectIn = (value: unknown, field: string | undefined): LevelObject | undefined =>
  field === undefined ? (value as ObjectPart | undefined)?.object : (value as LevelObject);

function describeCells(edits: readonly PartEdit[]): LevelPhrase {
  const position = numbered(positionIn(defined(edits[0]).key));
  const isAdjusted = edits.every(
    ({ from, to, field }) =>
      from !== to && objectIn(from, field)?.kind === objectIn(to, field)?.kind,
  );
  for (const [code, side] of [
    [isAdjusted ? 'adjusted' : 'placed', 'to'],
    ['erased', 'from'],
  ] as const) {
    const objects = edits.flatMap((edit) => objectIn(edit[side], edit.field) ?? []);
    const name = objects.length === 1 ? defined(objects[0]).name : '';
    if (objects.length > 0)
      return { code, counts: countsOf(objects.map(({ kind }) => [kind, 1])), name, ...position };
  }
  return { code: 'empty', ...position };
}

export function describe(edits: readonly PartEdit[], own: Parts): LevelPhrase {
  const { key, field, to } = defined(edits[0]);
  const [type, rest] = splitKey(key);
  switch (type) {
    case 'cell':
      return describeCells(edits);
    case 'row':
    case 'column':
      return { code: 'lines', axis: type, count: edits.length, isAdded: to !== undefined };
    case 'unique': {
      const changed = Object.fromEntries(edits.map((edit) => [edit.field ?? '', edit.to]));
      const part = (field === undefined ? to : { ...own.get(key), ...changed }) as
        ObjectPart | undefined;
      return {
        code: 'unique',
        kind: rest as ObjectKind,
        at: part && (part.at ? numbered(part.at) : 'list'),
      };
    }
    case 'list': {
      const kindOf = (name = ''): ObjectKind => (JSON.parse(name) as LevelObject).kind;
      return {
        code: 'list',
        counts: countsOf(
          edits.map((edit) => [kindOf(edit.field), Number(edit.to ?? 0) - Number(edit.from ?? 0)]),
        ),
      };
    }
    case 'runs':
      return describeRuns(edits);
    default:
      return { code: 'setting', name: field as keyof LevelSettings, value: String(to) };
  }
}

export function pictureOf(rows: number, columns: number, cells: Uint8Array): BoardPicture {
  const present = new Set(cells);
  const kinds = OBJECT_KINDS.filter((kind) => present.has(CODE[kind]));
  const drawings = Object.fromEntries(
    kinds.map((kind) => [CODE[kind], rowsOf(KINDS[kind].look.icon)]),
  );
  return { rows, columns, cells, drawings };
}

export function draw(
  parts: Parts,
  items: readonly (readonly string[])[],
  own: Parts,
): { picture: BoardPicture; areas: (PictureArea | undefined)[] } {
  const placed = placedIn(parts);
  const spotsOf = (key: string): Partial<Position>[] => {
    const [type, rest] = splitKey(key);
    if (type === 'row' || type === 'column') return [{ [type]: Number(rest) }];
    if (type === 'cell') return [positionIn(key)];
    const { at } =
      (type === 'unique' && ((parts.get(key) ?? own.get(key)) as ObjectPart | undefined)) || {};
    return at ? [at] : [];
  };
  const spots = items.map((keys) => keys.flatMap(spotsOf));
  // The lines that a choice could add or remove are drawn either way, so that the board holds still.
  const [rows, columns] = (['row', 'column'] as const).map((axis) => {
    const marked = spots
      .flat()
      .flatMap(({ [axis]: position }) =>
        position === undefined ? [] : { row: position, column: position },
      );
    return lineIndexes(parts, [...placed, ...marked], axis);
  }) as [Map<number, number>, Map<number, number>];

  const cells = new Uint8Array(rows.size * columns.size);
  for (const { row, column, object } of placed) {
    cells[defined(rows.get(row)) * columns.size + defined(columns.get(column))] = CODE[object.kind];
  }
  const span = (
    some: readonly Partial<Position>[],
    axis: Axis,
    lines: Map<number, number>,
  ): [number, number] => {
    const indexes = some
      .flatMap(({ [axis]: position }) => lines.get(position ?? NaN) ?? [])
      .sort((a, b) => a - b);
    const [first = 0, last = lines.size - 1] = [indexes[0], indexes.at(-1)];
    return [first, last - first + 1];
  };
  const areas = spots.map((some) => {
    const [[row, height], [column, width]] = [
      span(some, 'row', rows),
      span(some, 'column', columns),
    ];
    return some.length > 0 ? { row, column, rows: height, columns: width } : undefined;
  });
  return { picture: pictureOf(rows.size, columns.size, cells), areas };
}
