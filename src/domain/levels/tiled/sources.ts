// Sorts all that a map holds into sources: a layer, or one class within a layer.
import { excerpt } from '../../text/lines';
import { tidyName } from '../../text/names';
import { MOST_CELLS, MOST_SOURCES } from './constants';
import type { LinkedFiles, Tile } from './linked-files';
import { MapRefusal } from './problems';
import type { Layer, Properties, TiledMap, TiledObject } from './schema';
import { outlineOf, type Outline, type MapPoint } from './shapes';
import { chunksOf, decodeLayer, withoutFlips, type Block, type Unpack } from './tile-data';
import { markingOf, meaningOf, type Meaning } from './vocabulary';

export interface Source {
  readonly layer: FlatLayer;
  readonly holds: 'tiles' | 'objects' | 'image';
  /** A class, a name or a property. Empty for the rest of the layer. */
  readonly label: string;
  /** What its own label or properties say, whatever its layer is called. */
  readonly meaning: Meaning | undefined;
  /** Its tiles have collision shapes, and nothing else to tell them by. */
  readonly hasShapes: boolean;
  readonly isHidden: boolean;
  /** Its first object. */
  readonly sample?: MapObject | undefined;
  count: number;
}

export interface MapObject {
  readonly name: string;
  readonly properties: Properties;
  readonly outline: Outline;
}

/** A layer that is no group, with what it takes from the groups around it. */
interface FlatLayer {
  readonly layer: Layer;
  /** From the outermost group to the layer itself. */
  readonly path: readonly Layer[];
  /** In pixels. */
  readonly offset: MapPoint;
}

interface TileContent {
  readonly blocks: readonly Block[];
  readonly byId: ReadonlyMap<number, { readonly source: Source; readonly tile: Tile }>;
}

export interface MapContent {
  readonly sources: readonly Source[];
  readonly tiles: readonly TileContent[];
  readonly objects: readonly (MapObject & { readonly source: Source })[];
}

/** Past so many in a layer, names that mean nothing to us are no longer listed apart. */
const MOST_UNKNOWN_LABELS = 20;

const MOST_TILE_IDS = 300_000;

function flatten(layers: readonly Layer[], around: readonly Layer[] = []): FlatLayer[] {
  return layers.flatMap((layer) => {
    const path = [...around, layer];
    if (layer.type === 'group') return flatten(layer.layers, path);
    const sum = (field: 'offsetx' | 'offsety'): number =>
      path.reduce((total, each) => total + each[field], 0);
    return { layer, path, offset: { x: sum('offsetx'), y: sum('offsety') } };
  });
}

type Traits = Pick<Source, 'label' | 'meaning' | 'hasShapes'>;

/** The class says most, then the name without its number, then the properties. */
function traitsOf(className: string, name: string, properties: Properties): Traits {
  const names = [className, name.slice(0, 200).replace(/[\s_#-]*\d+$/, '')];
  const label = names.find(meaningOf) ?? names.find(Boolean) ?? '';
  const named = meaningOf(label);
  const marking = markingOf(properties);
  // But a wall that is marked as deadly, or as not solid, is no longer just a wall.
  const isPlain = (named === 'ground' || named === 'wall') && marking?.meaning !== 'ground';
  if (!marking || (named && !isPlain)) return { label, meaning: named, hasShapes: false };
  const marked = label ? `${label} (${marking.label})` : marking.label;
  return { label: marked, meaning: marking.meaning, hasShapes: false };
}

class Sorter implements MapContent {
  readonly sources: Source[] = [];
  readonly tiles: TileContent[] = [];
  readonly objects: (MapObject & { source: Source })[] = [];
  /** The sources of the layer in hand. */
  private byKey = new Map<string, Source>();

  constructor(
    private readonly map: TiledMap,
    private readonly files: LinkedFiles,
  ) {}

  add(flat: FlatLayer, blocks: readonly Block[]): void {
    this.byKey = new Map();
    if (flat.layer.type === 'imagelayer')
      this.sourceFor(flat, 'image', { label: '', meaning: 'scenery', hasShapes: false });
    this.addTiles(flat, blocks);
    for (const object of flat.layer.objects) this.addObject(flat, this.files.withTemplate(object));
  }

  private addTiles(flat: FlatLayer, blocks: readonly Block[]): void {
    const byId = new Map<number, { source: Source; tile: Tile }>();
    const meet = (id: number): Source => {
      // A damaged layer can hold millions of different ids, and no tileset has as many.
      if (byId.size === MOST_TILE_IDS) throw new MapRefusal({ code: 'map-expands' });
      const tile = this.files.tile(id);
      const traits = traitsOf(tile.className, '', tile.properties);
      const hasShapes = tile.hasCollisionShape && !traits.meaning;
      const source = this.sourceFor(flat, 'tiles', { ...traits, hasShapes });
      byId.set(id, { source, tile });
      return source;
    };
    for (const { ids } of blocks) {
      for (const id of ids) if (id !== 0) (byId.get(id)?.source ?? meet(id)).count++;
    }
    if (byId.size > 0) this.tiles.push({ blocks, byId });
  }

  private addObject(flat: FlatLayer, object: TiledObject): void {
    const tile = object.gid === undefined ? undefined : this.files.tile(withoutFlips(object.gid));
    const properties = new Map([...(tile?.properties ?? []), ...object.properties]);
    const className = object.type || object.class || (tile?.className ?? '');
    const traits = traitsOf(className, object.name, properties);
    const placed: MapObject = {
      name: tidyName(object.text?.text ?? object.name),
      properties,
      outline: outlineOf(object, tile, flat.offset, this.map),
    };
    const meaning = traits.meaning ?? (object.text && 'sign');
    const source = this.sourceFor(flat, 'objects', { ...traits, meaning }, object.visible, placed);
    source.count++;
    this.objects.push({ ...placed, source });
  }

  private sourceFor(
    layer: FlatLayer,
    holds: Source['holds'],
    { label: given, meaning, hasShapes }: Traits,
    isVisible = true,
    sample?: MapObject,
  ): Source {
    const keyOf = (label: string): string => [label, meaning, hasShapes, isVisible].join();
    const isListed = this.byKey.has(keyOf(given)) || this.byKey.size < MOST_UNKNOWN_LABELS;
    const label = meaning || isListed ? given : '';
    const known = this.byKey.get(keyOf(label));
    if (known) return known;
    if (this.sources.length === MOST_SOURCES) throw new MapRefusal({ code: 'map-expands' });
    const isHidden = !isVisible || layer.path.some(({ visible }) => !visible);
    const shown = excerpt(tidyName(label));
    const source = { layer, holds, label: shown, meaning, hasShapes, isHidden, sample, count: 0 };
    this.byKey.set(keyOf(label), source);
    this.sources.push(source);
    return source;
  }
}

export async function contentOf(
  map: TiledMap,
  files: LinkedFiles,
  unpack: Unpack,
): Promise<MapContent> {
  const layers = flatten(map.layers);
  const chunks = layers.flatMap(({ layer }) => chunksOf(layer, map));
  if (chunks.reduce((cells, { width, height }) => cells + width * height, 0) > MOST_CELLS)
    throw new MapRefusal({ code: 'map-expands' });
  const sorter = new Sorter(map, files);
  for (const flat of layers) sorter.add(flat, await decodeLayer(flat.layer, map, unpack));
  return sorter;
}

export function layerNameOf({ layer }: Source): string {
  return layer.path.map(({ name }) => excerpt(tidyName(name))).join(' / ');
}
