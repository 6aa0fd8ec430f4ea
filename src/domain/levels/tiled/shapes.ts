// Which cells an object of a map covers. All measures here are in cells.
import type { Position } from '../layout';
import type { Tile } from './linked-files';
import type { TiledMap, TiledObject } from './schema';

export interface MapPoint {
  readonly x: number;
  readonly y: number;
}

export interface Outline {
  /** A `box` has level sides, and may be as small as a point. A `line` is open. */
  readonly form: 'box' | 'polygon' | 'line';
  readonly points: readonly MapPoint[];
}

/** From the first row and column up to, but not including, the last. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** Neighbouring cells of a row. */
export interface Span extends Position {
  readonly count: number;
}

const ELLIPSE_SIDES = 24;

/** How far across and down its own box a tile object is anchored. */
function anchorOf(alignment: string): MapPoint {
  if (!/top|bottom|left|right|center/.test(alignment)) return { x: 0, y: 1 };
  const share = (first: string, last: string): number =>
    alignment.includes(first) ? 0 : alignment.includes(last) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** In pixels from the object's own place, before it is turned. */
function pointsOf(object: TiledObject, tile: Tile | undefined, map: TiledMap): readonly MapPoint[] {
  const own = object.polygon ?? object.polyline;
  if (own?.length) return own;
  const width = object.width || (tile ? (tile.width ?? map.tilewidth) : 0);
  const height = object.height || (tile ? (tile.height ?? map.tileheight) : 0);
  const anchor = tile ? anchorOf(tile.alignment) : { x: 0, y: 0 };
  const at = (x: number, y: number): MapPoint => ({
    x: (x - anchor.x) * width,
    y: (y - anchor.y) * height,
  });
  if (!object.ellipse) return [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
  return Array.from({ length: ELLIPSE_SIDES }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_SIDES;
    return at((1 + Math.cos(angle)) / 2, (1 + Math.sin(angle)) / 2);
  });
}

/** `offset` is its layer's, in pixels. */
export function outlineOf(
  object: TiledObject,
  tile: Tile | undefined,
  offset: MapPoint,
  map: TiledMap,
): Outline {
  const { rotation = 0, polygon, polyline, ellipse } = object;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  // Turning leaves errors of rounding, which must not tip a point over the edge of a cell.
  const exact = (cells: number): number => Math.round(cells * 1e6) / 1e6;
  const points = pointsOf(object, tile, map).map(({ x, y }) => ({
    x: exact((offset.x + object.x + x * cos - y * sin) / map.tilewidth),
    y: exact((offset.y + object.y + x * sin + y * cos) / map.tileheight),
  }));
  const isBox = !polygon && !ellipse && rotation % 90 === 0;
  return { form: polyline ? 'line' : isBox ? 'box' : 'polygon', points };
}

function boundsOf(points: readonly MapPoint[]): Bounds {
  const bounds = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };
  for (const { x, y } of points) {
    bounds.top = Math.min(bounds.top, y);
    bounds.left = Math.min(bounds.left, x);
    bounds.bottom = Math.max(bounds.bottom, y);
    bounds.right = Math.max(bounds.right, x);
  }
  return bounds;
}

function sidesOf({ form, points }: Outline): (readonly [MapPoint, MapPoint])[] {
  const sides = points.map((point, at) => [points.at(at - 1) ?? point, point] as const);
  return form === 'line' ? sides.slice(1) : sides;
}

export function hasSlope(outline: Outline): boolean {
  return sidesOf(outline).some(
    ([a, b]) => Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) > 0.25,
  );
}

/** The cell of something that stands in this outline: the lowest, in the middle. */
export function footOf({ points }: Outline): Position {
  const { top, left, bottom, right } = boundsOf(points);
  const row = Math.floor(Math.max((top + bottom) / 2, bottom - 0.5));
  return { row, column: Math.floor((left + right) / 2) };
}

/** The cells whose middles lie between two measures or, if none does, the one half-way. */
function covered(from: number, to: number): [first: number, end: number] {
  const [first, end] = [Math.round(Math.min(from, to)), Math.round(Math.max(from, to))];
  const middle = Math.floor((from + to) / 2);
  return first < end ? [first, end] : [middle, middle + 1];
}

/** A level line is a floor, so its cells lie under it. */
function* lineSpans(outline: Outline, clip: Bounds): Generator<Span> {
  for (const [a, b] of sidesOf(outline)) {
    const isSteep = Math.abs(b.y - a.y) > Math.abs(b.x - a.x);
    const [along, across] = isSteep ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const [least, most] = isSteep ? [clip.top, clip.bottom] : [clip.left, clip.right];
    const [first, end] = covered(a[along], b[along]);
    for (let at = Math.max(first, least); at < Math.min(end, most); at++) {
      const share = Math.min(Math.max((at + 0.5 - a[along]) / (b[along] - a[along] || 1), 0), 1);
      const other = a[across] + share * (b[across] - a[across]);
      yield isSteep
        ? { row: at, column: Math.floor(other), count: 1 }
        : { row: Math.round(other), column: at, count: 1 };
    }
  }
}

/**
 * The cells that an outline fills, in the rows of `clip` at least. However thin it is, it has some.
 * `spend` is told of the work that yields no cell.
 */
export function* spansOf(
  outline: Outline,
  clip: Bounds,
  spend: (work: number) => void,
): Generator<Span> {
  if (outline.form === 'line') {
    yield* lineSpans(outline, clip);
    return;
  }
  const { top, left, bottom, right } = boundsOf(outline.points);
  const sides = sidesOf(outline);
  const [first, end] = covered(top, bottom);
  for (let row = Math.max(first, clip.top); row < Math.min(end, clip.bottom); row++) {
    spend(sides.length);
    const y = row + 0.5;
    const crossings = sides
      .filter(([a, b]) => a.y < y !== b.y < y)
      .map(([a, b]) => a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y))
      .sort((one, other) => one - other);
    if (crossings.length === 0) crossings.push(left, right);
    for (let at = 0; at < crossings.length; at += 2) {
      const [column, after] = covered(crossings[at] ?? left, crossings[at + 1] ?? right);
      yield { row, column, count: after - column };
    }
  }
}
