// What we use of Tiled's JSON format. Its XML is brought into this shape first, with text for numbers.
import * as v from 'valibot';

const FARTHEST = 1e9;

const number = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.nonEmpty(), v.transform(Number))]),
  v.number(),
);
const measure = v.pipe(number, v.minValue(-FARTHEST), v.maxValue(FARTHEST));
const whole = v.pipe(measure, v.integer());
const amount = v.pipe(whole, v.minValue(0));
const side = v.pipe(measure, v.minValue(1));
const id = v.pipe(number, v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));

const plainValue = v.union([v.boolean(), v.number(), v.string()]);
const flag = v.pipe(
  plainValue,
  v.transform((value) => !['false', '0'].includes(String(value))),
);
const text = v.optional(v.string(), '');

function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, never[]> {
  return v.optional(v.array(item), []);
}

export type Properties = ReadonlyMap<string, string>;

/** A list since Tiled 1.2, and an object before. A value that has members of its own is not used. */
const properties = v.pipe(
  v.nullish(
    v.union([
      v.pipe(
        v.array(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
        v.transform((list) => list.map(({ name, value }): [string, unknown] => [name, value])),
      ),
      v.pipe(
        v.record(v.string(), v.unknown()),
        v.transform((record) => Object.entries(record)),
      ),
    ]),
    [],
  ),
  v.transform(
    (entries): Properties =>
      new Map(entries.map(([name, value]) => [name, v.is(plainValue, value) ? String(value) : ''])),
  ),
);

/** Tiled 1.9 alone says `class`. */
const classed = { type: text, class: text, properties };

const points = v.optional(v.array(v.object({ x: measure, y: measure })));

/** What it leaves unsaid may come from its template, so few fields have defaults. */
const object = v.object({
  ...classed,
  name: text,
  template: text,
  x: v.optional(measure, 0),
  y: v.optional(measure, 0),
  width: v.optional(measure),
  height: v.optional(measure),
  rotation: v.optional(measure),
  gid: v.optional(id),
  visible: v.optional(flag, true),
  ellipse: v.optional(flag),
  polygon: points,
  polyline: points,
  text: v.optional(v.object({ text })),
});

/** The ids are checked as they are decoded, which is much quicker. */
const data = v.optional(v.union([v.string(), v.custom<readonly unknown[]>(Array.isArray)]));

const chunk = v.object({ x: whole, y: whole, width: amount, height: amount, data });

const layerFields = v.object({
  ...classed,
  name: text,
  visible: v.optional(flag, true),
  offsetx: v.optional(measure, 0),
  offsety: v.optional(measure, 0),
  parallaxx: v.optional(measure, 1),
  width: v.optional(amount),
  height: v.optional(amount),
  encoding: text,
  compression: text,
  data,
  chunks: listOf(chunk),
  objects: listOf(object),
});

export interface Layer extends v.InferOutput<typeof layerFields> {
  readonly layers: readonly Layer[];
}

const layer: v.GenericSchema<unknown, Layer> = v.object({
  ...layerFields.entries,
  layers: listOf(v.lazy(() => layer)),
});

const tile = v.object({
  ...classed,
  id,
  imagewidth: v.optional(measure),
  imageheight: v.optional(measure),
  objectgroup: v.optional(v.object({ objects: listOf(v.unknown()) })),
});

const byId = v.record(v.string(), v.record(v.string(), v.unknown()));

export const tilesetSchema = v.pipe(
  v.looseObject({ tiles: v.optional(v.unknown()), tileproperties: v.optional(byId, {}) }),
  // Before Tiled 1.2, tiles and their properties were two objects with the ids as keys.
  v.transform(({ tiles = {}, tileproperties, ...rest }) => {
    if (Array.isArray(tiles) || !v.is(byId, tiles)) return { ...rest, tiles };
    const ids = Object.keys({ ...tiles, ...tileproperties });
    return {
      ...rest,
      tiles: ids.map((key) => ({ ...tiles[key], id: key, properties: tileproperties[key] })),
    };
  }),
  v.object({
    firstgid: v.optional(id, 1),
    source: text,
    tilewidth: v.optional(measure),
    tileheight: v.optional(measure),
    objectalignment: text,
    tiles: v.array(tile),
  }),
);

export const templateSchema = v.object({ object });

export const mapSchema = v.object({
  orientation: v.optional(v.string(), 'orthogonal'),
  width: amount,
  height: amount,
  tilewidth: side,
  tileheight: side,
  infinite: v.optional(flag, false),
  properties,
  tilesets: listOf(tilesetSchema),
  layers: v.array(layer),
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type Tileset = v.InferOutput<typeof tilesetSchema>;
export type TiledObject = v.InferOutput<typeof object>;
