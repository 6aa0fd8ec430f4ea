// A map's tilesets and templates, which may be in other files.
import type * as v from 'valibot';
import { excerpt } from '../../text/lines';
import { foldName } from '../../text/names';
import { CODE, OBJECT_KINDS } from '../constants';
import { OWN } from './constants';
import { parseTiled } from './parse';
import { MapRefusal, type MapNotice } from './problems';
import {
  templateSchema,
  tilesetSchema,
  type Properties,
  type TiledMap,
  type TiledObject,
  type Tileset,
} from './schema';

/** A tileset or a template that was chosen together with the map. */
export interface Companion {
  readonly name: string;
  readonly text: string;
}

/** What is known of a tile. Without its tileset, nothing. */
export interface Tile {
  readonly className: string;
  readonly properties: Properties;
  readonly hasCollisionShape: boolean;
  /** In pixels. */
  readonly width: number | undefined;
  readonly height: number | undefined;
  readonly alignment: string;
}

const NO_PROPERTIES: Properties = new Map();

const OWN_TILES: Tileset['tiles'] = OBJECT_KINDS.map((kind) => ({
  id: CODE[kind] - 1,
  type: kind,
  class: '',
  properties: NO_PROPERTIES,
}));

function nameIn(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? '';
}

function stemOf(path: string): string {
  return nameIn(path).replace(/\.\w+$/, '');
}

interface IndexedTileset extends Tileset {
  readonly byId: ReadonlyMap<number, Tileset['tiles'][number]>;
}

export class LinkedFiles {
  private readonly missing = new Set<string>();
  private readonly damaged = new Set<string>();
  private readonly templates = new Map<string, TiledObject | undefined>();
  /** From the largest `firstgid` down. */
  private readonly tilesets: readonly IndexedTileset[];

  constructor(
    map: TiledMap,
    private readonly companions: readonly Companion[],
  ) {
    const resolve = (entry: Tileset): Tileset => {
      if (!entry.source) return entry;
      // Tiled offers to move our tiles to a file of their own, and we know what that holds.
      if (map.properties.has(OWN.version) && foldName(stemOf(entry.source)) === 'recreo')
        return { ...entry, tiles: OWN_TILES };
      return { ...(this.read(tilesetSchema, entry.source) ?? entry), firstgid: entry.firstgid };
    };
    this.tilesets = map.tilesets
      .map(resolve)
      .map((set) => ({ ...set, byId: new Map(set.tiles.map((tile) => [tile.id, tile])) }))
      .sort((one, other) => other.firstgid - one.firstgid);
  }

  tile(id: number): Tile {
    const tileset = this.tilesets.find(({ firstgid }) => firstgid <= id);
    const tile = tileset?.byId.get(id - tileset.firstgid);
    return {
      className: tile ? tile.type || tile.class : '',
      properties: tile?.properties ?? NO_PROPERTIES,
      hasCollisionShape: !!tile?.objectgroup?.objects.length,
      width: tile?.imagewidth ?? tileset?.tilewidth,
      height: tile?.imageheight ?? tileset?.tileheight,
      alignment: tileset?.objectalignment ?? '',
    };
  }

  /** The object with what it takes from its template. Failing a class, the file's name is one. */
  withTemplate(object: TiledObject): TiledObject {
    const { template: path } = object;
    if (!path) return object;
    if (!this.templates.has(path))
      this.templates.set(path, this.read(templateSchema, path)?.object);
    const base = this.templates.get(path);
    return {
      ...base,
      ...object,
      // A template numbers its tile by a tileset of its own, so all that it tells is that there is one.
      gid: object.gid ?? (base?.gid && 0),
      name: object.name || (base?.name ?? ''),
      type: [object.type, object.class, base?.type, base?.class].find(Boolean) ?? stemOf(path),
      properties: new Map([...(base?.properties ?? []), ...object.properties]),
    };
  }

  notices(): MapNotice[] {
    const lists = [
      { code: 'map-files-missing', names: [...this.missing] },
      { code: 'map-files-damaged', names: [...this.damaged] },
    ] as const;
    return lists.filter(({ names }) => names.length > 0);
  }

  /** A chosen file has no folder, and may have been saved in Tiled's other format. */
  private read<Value>(schema: v.GenericSchema<unknown, Value>, path: string): Value | undefined {
    const [file] = [nameIn, stemOf].flatMap((part) =>
      this.companions.filter(({ name }) => foldName(part(name)) === foldName(part(path))),
    );
    if (!file) this.missing.add(excerpt(nameIn(path)));
    try {
      return file && parseTiled(schema, file.text);
    } catch (error) {
      if (!(error instanceof MapRefusal)) throw error;
      this.damaged.add(excerpt(nameIn(path)));
      return undefined;
    }
  }
}
