// A level as one TMX file, with our tiles' pictures inside it.
import { CODE, OBJECT_KINDS, SETTING_NAMES, type ObjectKind } from '../constants';
import { writeListAndRuns } from '../files/write';
import type { Level } from '../level';
import { OWN, OWN_VERSION } from './constants';

/** The side of a tile, in pixels. */
const SIDE = 16;

const SKY = '#a9dcff';

type Attributes = Readonly<Record<string, string | number>>;

function escaped(text: string): string {
  return text
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}

/** `content` is already XML. */
function element(name: string, attributes: Attributes, content: readonly string[] = []): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(String(value))}"`,
  );
  const start = `<${name}${pairs.join('')}`;
  return content.length > 0 ? `${start}>\n${content.join('\n')}\n</${name}>` : `${start}/>`;
}

function properties(values: Attributes): string[] {
  const each = Object.entries(values)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => {
      if (typeof value === 'number') return element('property', { name, type: 'int', value });
      // An attribute would lose its line breaks.
      return value.includes('\n')
        ? element('property', { name }, [escaped(value)])
        : element('property', { name, value });
    });
  return each.length > 0 ? [element('properties', {}, each)] : [];
}

/** Each tile has its kind as `type`, which every version of Tiled reads. */
function tileset(pictures: Readonly<Record<ObjectKind, string>>): string {
  const tiles = OBJECT_KINDS.map((kind) => {
    const data = `<data encoding="base64">${pictures[kind]}</data>`;
    const image = element('image', { format: 'png', width: SIDE, height: SIDE }, [data]);
    return element('tile', { id: CODE[kind] - 1, type: kind }, [image]);
  });
  const size = { tilewidth: SIDE, tileheight: SIDE, tilecount: tiles.length, columns: 0 };
  return element('tileset', { firstgid: 1, name: 'Recreo', ...size }, tiles);
}

/** `pictures` are PNG files in base64. */
export function writeMap(
  level: Level,
  title: string,
  pictures: Readonly<Record<ObjectKind, string>>,
): string {
  const { rows, columns, cells } = level.board.grid;
  // A tile can have no name or settings of its own, so whatever has them is an object.
  const plain = cells.slice();
  const objects: string[] = [];
  level.board.forEach(({ kind, name, settings }, row, column) => {
    if (!name && !settings) return;
    plain[row * columns + column] = CODE.empty;
    const box = { x: column * SIDE, y: (row + 1) * SIDE, width: SIDE, height: SIDE };
    const attributes = { id: objects.length + 1, ...(name && { name }), gid: CODE[kind], ...box };
    objects.push(element('object', attributes, properties({ ...settings })));
  });
  const csv = Array.from({ length: rows }, (_, row) =>
    plain.subarray(row * columns, (row + 1) * columns).join(),
  ).join(',\n');

  const size = { width: columns, height: rows };
  const map = element(
    'map',
    {
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      ...size,
      tilewidth: SIDE,
      tileheight: SIDE,
      infinite: 0,
      backgroundcolor: SKY,
      nextlayerid: 3,
      nextobjectid: objects.length + 1,
    },
    [
      ...properties({
        [OWN.version]: OWN_VERSION,
        [OWN.title]: title,
        ...Object.fromEntries(SETTING_NAMES.map((name) => [name, level.settings[name]])),
        [OWN.rest]: writeListAndRuns(level).join('\n').trim(),
      }),
      tileset(pictures),
      element('layer', { id: 1, name: 'Board', ...size }, [
        element('data', { encoding: 'csv' }, [csv]),
      ]),
      element('objectgroup', { id: 2, name: 'Objects' }, objects),
    ],
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${map}\n`;
}
