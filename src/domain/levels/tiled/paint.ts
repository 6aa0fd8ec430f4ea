// Lays the sources of a map on a board, each as the kind that was chosen for it.
import { LIMITS } from '../../constants';
import { isNameTooLong } from '../../text/names';
import { isUnique, KINDS, type ObjectKind } from '../constants';
import type { ObjectSettings } from '../kinds/definition';
import type { Position } from '../layout';
import { levelObject, type LevelObject } from '../objects';
import { MOST_CELLS } from './constants';
import { fillsShape, isOwn, type Kinds } from './guess';
import { MapRefusal, type MapNotice } from './problems';
import type { TiledMap } from './schema';
import { footOf, hasSlope, spansOf, type Bounds, type Span } from './shapes';
import type { MapContent, MapObject, Source } from './sources';

export interface Painted {
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly (LevelObject | undefined)[];
  readonly notices: readonly MapNotice[];
}

/** Sky above a map that was cut to what it holds, so that its top can be stood on. */
const HEADROOM = 4;

/** Where an object goes when its own cell is taken, in the order tried. */
const NUDGES = [
  [0, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [-2, 0],
] as const;

const EVERYWHERE: Bounds = { top: -Infinity, left: -Infinity, bottom: Infinity, right: Infinity };

/** The settings that its properties give. In a map of ours, one that cannot be is a mistake to report. */
function settingsOf(
  kind: ObjectKind,
  { properties }: MapObject,
  isStrict: boolean,
): ObjectSettings {
  const risesOrFalls = [...properties].some(
    ([name, value]) => /^(change|speed|vel\w*)_?y$/i.test(name) && Number(value) !== 0,
  );
  let settings: ObjectSettings = kind === 'movingLedge' && risesOrFalls ? { direction: 'up' } : {};
  for (const [name, choices] of Object.entries<readonly unknown[]>(KINDS[kind].settings ?? {})) {
    const given = properties.get(name)?.trim().toLowerCase();
    const value = choices.find((choice) => String(choice) === given);
    if (value !== undefined) settings = { ...settings, [name]: value };
    else if (given && isStrict) throw new MapRefusal({ code: 'map-bad-property', name });
  }
  return settings;
}

/** Of two in one cell the higher stays: ground hides a coin or a ledge, but not a door. */
function rankOf({ kind }: LevelObject): number {
  if (kind === 'ground' || kind === 'wall') return 2;
  return fillsShape(kind) && kind !== 'ledge' && kind !== 'spikes' ? 3 : 1;
}

/** Every cell that the chosen sources take, in the map's own rows and columns. */
class Strokes {
  private work = 0;

  constructor(
    private readonly map: TiledMap,
    private readonly content: MapContent,
    private readonly kinds: Kinds,
    private readonly clip: Bounds,
  ) {}

  /** A tile that is larger than a cell grows upward and to the right. */
  tiles(visit: (span: Span, kind: ObjectKind) => void): void {
    const { tilewidth, tileheight } = this.map;
    for (const { blocks, byId } of this.content.tiles) {
      for (const { x, y, width, ids } of blocks) {
        ids.forEach((id, at) => {
          const found = id === 0 ? undefined : byId.get(id);
          const kind = found && this.kinds.get(found.source);
          if (!kind) return;
          const { tile, source } = found;
          const cellsIn = (pixels = 0, side: number): number =>
            fillsShape(kind) ? Math.max(1, Math.round(pixels / side)) : 1;
          const row = y + Math.floor(at / width) + Math.round(source.layer.offset.y / tileheight);
          const column = x + (at % width) + Math.round(source.layer.offset.x / tilewidth);
          for (let up = cellsIn(tile.height, tileheight) - 1; up >= 0; up--) {
            const span = this.within({
              row: row - up,
              column,
              count: cellsIn(tile.width, tilewidth),
            });
            if (span) visit(span, kind);
          }
        });
      }
    }
  }

  *spans({ outline }: MapObject, kind: ObjectKind): Generator<Span> {
    const spans = fillsShape(kind)
      ? spansOf(outline, this.clip, (work) => this.spend(work))
      : [{ ...this.pulledIn(footOf(outline)), count: 1 }];
    for (const span of spans) {
      const inside = this.within(span);
      if (inside) yield inside;
    }
  }

  /** A marker on the map's very edge, or just past it, belongs inside. */
  private pulledIn({ row, column }: Position): Position {
    const { top, left, bottom, right } = this.clip;
    const pull = (at: number, first: number, end: number): number =>
      at === first - 1 ? first : at === end ? end - 1 : at;
    return { row: pull(row, top, bottom), column: pull(column, left, right) };
  }

  private within({ row, column, count }: Span): Span | undefined {
    const { top, left, bottom, right } = this.clip;
    const [first, end] = [Math.max(column, left), Math.min(column + count, right)];
    const isInside = row >= top && row < bottom && first < end;
    this.spend(isInside ? end - first : 1);
    return isInside ? { row, column: first, count: end - first } : undefined;
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > MOST_CELLS) throw new MapRefusal({ code: 'map-expands' });
  }
}

function chosenObjects(
  content: MapContent,
  kinds: Kinds,
): [MapObject & { source: Source }, ObjectKind][] {
  return content.objects.flatMap((object) => {
    const kind = kinds.get(object.source);
    return kind ? [[object, kind]] : [];
  });
}

/** The map's own frame if that can be the board; otherwise one of its size, moved and grown to fit. */
function frameOf(map: TiledMap, content: MapContent, kinds: Kinds): Bounds {
  const own = { top: 0, left: 0, bottom: Math.max(map.height, 1), right: Math.max(map.width, 1) };
  const fits = own.bottom <= LIMITS.rows && own.right <= LIMITS.columns;
  if (fits && !map.infinite) return own;

  const used = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };
  const include = ({ row, column, count }: Span): void => {
    used.top = Math.min(used.top, row);
    used.left = Math.min(used.left, column);
    used.bottom = Math.max(used.bottom, row + 1);
    used.right = Math.max(used.right, column + count);
  };
  const strokes = new Strokes(map, content, kinds, map.infinite ? EVERYWHERE : own);
  strokes.tiles(include);
  for (const [object, kind] of chosenObjects(content, kinds))
    for (const span of strokes.spans(object, kind)) include(span);
  if (used.top === Infinity) include({ row: 0, column: 0, count: 1 });

  const [rows, columns] = [used.bottom - used.top, used.right - used.left];
  if (rows > LIMITS.rows || columns > LIMITS.columns)
    throw new MapRefusal({ code: 'map-too-large', rows, columns });
  const isInside =
    used.top >= 0 && used.left >= 0 && used.bottom <= own.bottom && used.right <= own.right;
  if (fits && isInside) return own;
  const height = fits && rows <= own.bottom ? own.bottom : Math.min(rows + HEADROOM, LIMITS.rows);
  const width = fits ? Math.max(columns, own.right) : columns;
  return { ...used, top: used.bottom - height, right: used.left + width };
}

export function paint(map: TiledMap, content: MapContent, kinds: Kinds): Painted {
  const frame = frameOf(map, content, kinds);
  const [rows, columns] = [frame.bottom - frame.top, frame.right - frame.left];
  const cells = new Array<LevelObject | undefined>(rows * columns).fill(undefined);
  const cellAt = ({ row, column }: Position): number =>
    (row - frame.top) * columns + column - frame.left;
  const strokes = new Strokes(map, content, kinds, frame);
  const found = { unplaced: 0, hasSlopes: false, hasLongNames: false };
  /** They go in last, into whichever cells are still free. */
  const singles: [Position, LevelObject][] = [];
  /** Cells that are both solid and deadly. */
  const buried: number[] = [];

  function fill(span: Span, object: LevelObject): void {
    for (let cell = cellAt(span); cell < cellAt(span) + span.count; cell++) {
      const old = cells[cell];
      const isNew = !old || rankOf(object) >= rankOf(old);
      if (old && old.kind !== object.kind && !fillsShape((isNew ? old : object).kind))
        found.unplaced++;
      if (!isNew && object.kind === 'spikes') buried.push(cell);
      else if (isNew && old?.kind === 'spikes' && object.kind !== 'spikes') buried.push(cell);
      if (isNew) cells[cell] = object;
    }
  }

  const markers = new Map<ObjectKind, Span>();
  strokes.tiles((span, kind) => {
    if (!isUnique(kind)) return fill(span, levelObject(kind));
    // A flag or a hero may be drawn with several tiles, and stands on the lowest.
    const old = markers.get(kind);
    if (old && Math.abs(old.column - span.column) > 1) found.unplaced++;
    else if (!old || span.row > old.row) markers.set(kind, span);
  });

  for (const [object, kind] of chosenObjects(content, kinds)) {
    found.hasLongNames ||= isNameTooLong(object.name);
    const name = Array.from(object.name.slice(0, 2 * LIMITS.nameLength)).slice(
      0,
      LIMITS.nameLength,
    );
    const settings = settingsOf(kind, object, isOwn(object.source, map));
    const [first, ...others] = strokes.spans(object, kind);
    const named = levelObject(kind, name.join('').trim(), settings);
    if (!first) found.unplaced++;
    else if (!fillsShape(kind)) singles.push([first, named]);
    else {
      found.hasSlopes ||= hasSlope(object.outline);
      for (const span of [first, ...others]) fill(span, levelObject(kind, '', settings));
      fill({ ...first, count: 1 }, named);
    }
  }

  for (const [kind, at] of markers) singles.push([at, levelObject(kind)]);
  const placed = new Set<ObjectKind>();
  singles.sort(([, a], [, b]) => Number(isUnique(b.kind)) - Number(isUnique(a.kind)));
  for (const [{ row, column }, object] of singles) {
    const free = NUDGES.map(([down, across]) => ({
      row: row + down,
      column: column + across,
    })).find(
      (at) =>
        at.row >= frame.top &&
        at.column >= frame.left &&
        at.column < frame.right &&
        !cells[cellAt(at)],
    );
    if (!free || (isUnique(object.kind) && placed.has(object.kind))) found.unplaced++;
    else {
      cells[cellAt(free)] = object;
      placed.add(object.kind);
    }
  }

  for (const cell of buried) if (cell >= columns) cells[cell - columns] ??= levelObject('spikes');

  const notices: MapNotice[] = [];
  if (!map.infinite && (rows !== map.height || columns !== map.width))
    notices.push({ code: 'map-cropped', rows, columns });
  if (found.hasSlopes) notices.push({ code: 'map-steps' });
  if (found.unplaced > 0) notices.push({ code: 'map-unplaced', count: found.unplaced });
  if (found.hasLongNames) notices.push({ code: 'map-names-shortened' });
  return { rows, columns, cells, notices };
}
