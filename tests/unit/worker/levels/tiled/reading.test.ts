import { zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeProblem } from '../../../../../src/i18n/problems';
import { attempt } from '../../../../../src/worker/problems';
import { SAVINGS } from '../../transfer/savings';
import {
  base64,
  guesses,
  idsOf,
  layer,
  objects,
  open,
  PACKERS,
  property,
  refusalOf,
  tmj,
  tmx,
} from './maps';

const FLOOR = idsOf('..../...1/1111');
const COMPRESSIONS = Object.keys(PACKERS);

/** The attributes and the content of `<data>` or `<chunk>`. */
const IN_XML = {
  csv: ['encoding="csv"', (ids) => `\n${ids.join(',\n')}\n`],
  elements: ['', (ids) => ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('\n')],
  ...Object.fromEntries(
    COMPRESSIONS.map((name) => [
      `base64 ${name}`,
      [
        `encoding="base64" ${name && `compression="${name}"`}`,
        (ids) => `\n  ${base64(ids, name)}\n`,
      ],
    ]),
  ),
};

const IN_JSON = {
  array: [{}, (ids) => ids],
  ...Object.fromEntries(
    COMPRESSIONS.map((compression) => [
      `base64 ${compression}`,
      [{ encoding: 'base64', compression }, (ids) => base64(ids, compression)],
    ]),
  ),
};

/** Every flip is set on some tile, and an empty cell has one too. */
const FLIPPED = FLOOR.map((id, at) => id + 2 ** (28 + (at % 4)));
const CHUNKS = [
  { x: -2, y: -3, ids: FLIPPED.filter((_, at) => at % 4 < 2) },
  { x: 0, y: -3, ids: FLIPPED.filter((_, at) => at % 4 >= 2) },
];

const ENCODED = [
  ...Object.entries(IN_XML).flatMap(([name, [attributes, write]]) => {
    const map = (content, more?) =>
      tmx(4, 3, `<layer name="Ground"><data ${attributes}>${content}</data></layer>`, more);
    const chunks = CHUNKS.map(
      ({ x, y, ids }) => `<chunk x="${x}" y="${y}" width="2" height="3">${write(ids)}</chunk>`,
    );
    return [
      [`XML, ${name}`, map(write(FLIPPED))],
      [`XML chunks, ${name}`, map(chunks.join('\n'), 'infinite="1"')],
    ];
  }),
  ...Object.entries(IN_JSON).flatMap(([name, [fields, write]]) => {
    const ground = { type: 'tilelayer', name: 'Ground', ...fields };
    const chunks = CHUNKS.map(({ x, y, ids }) => ({ x, y, width: 2, height: 3, data: write(ids) }));
    return [
      [`JSON, ${name}`, tmj(4, 3, [{ ...ground, data: write(FLIPPED) }])],
      [`JSON chunks, ${name}`, tmj(4, 3, [{ ...ground, chunks }], { infinite: true })],
    ];
  }),
];

test.each(ENCODED)('one map gives one level in %s', async (_, map) => {
  const { board, level } = await open(map);
  expect(board).toBe('----/M-FX/XXXX');
  expect(level.settings).toMatchObject({ jump: 'high', enemies: 'left' });
});

const STAGE = layer('Ground', '....../....../....../111111');
const MARKERS = objects(
  'Things',
  '<object name="Player" x="5" y="5"/>',
  '<object name="Goal" x="55" y="5"/>',
);
const shaped = async (name, ...each) =>
  (await open(tmx(6, 4, [MARKERS, objects(name, ...each)]))).board;

describe('objects', () => {
  test.each([
    ['a rectangle', '<object x="9" y="21" width="32" height="19"/>', '------/-XXX--/-XXX--'],
    ['a thin rectangle', '<object x="10" y="26" width="20" height="2"/>', '------/-XX---/------'],
    [
      'a turned rectangle',
      '<object x="20" y="10" width="30" height="10" rotation="90"/>',
      '-X----/-X----/-X----',
    ],
    [
      'a polygon',
      '<object x="0" y="40"><polygon points="0,0 60,0 60,-30"/></object>',
      '-----X/---XXX/-XXXXX',
    ],
    [
      'an ellipse',
      '<object x="0" y="10" width="60" height="30"><ellipse/></object>',
      '-XXXX-/XXXXXX/-XXXX-',
    ],
    [
      'a polyline',
      '<object x="0" y="30"><polyline points="0,0 30,0 30,-20"/></object>',
      '---X--/---X--/XXX---',
    ],
    [
      'a platform’s line',
      '<object type="platform" x="10" y="20"><polyline points="0,0 20,0"/></object>',
      '------/-==---/------',
    ],
    [
      'a tile, from its bottom left',
      '<object gid="2147483649" x="10" y="30" width="20" height="10"/>',
      '------/-XX---/------',
    ],
    [
      'what reaches past the edge',
      '<object x="-50" y="30" width="70" height="90"/>',
      '------/------/XX----',
    ],
  ])('%s covers its cells', async (_, object, board) => {
    expect(await shaped('Collisions', object)).toBe(`M----F/${board}`);
  });

  test('a thing is one object however large, and stands on the floor that it touches', async () => {
    const things = objects(
      'Entities',
      '<object class="Enemy" name="Ana &lt;&amp;&quot;" x="10" y="5" width="30" height="25"/>',
      '<object type="coin" x="45" y="30"><point/></object>',
      '<object template="parts/gem.tx" x="30" y="10"/>',
      '<object x="10" y="10" width="10" height="10"><text>Hola</text></object>',
    );
    const { board, text } = await open(tmx(6, 4, [STAGE, MARKERS, things]));
    expect(board).toBe('M----F/-i-o--/--g-o-/XXXXXX');
    expect(text).toContain('\n2 2 Hola\n3 3 Ana <&"\n');
  });

  test('the notice counts what found no cell, and a second start', async () => {
    const lost = ['<object type="coin" x="500" y="5"/>', '<object type="spawn" x="25" y="5"/>'];
    const { board, notice } = await open(tmx(6, 4, [STAGE, MARKERS, objects('More', ...lost)]));
    expect(board).toBe('M----F/------/------/XXXXXX');
    expect(notice).toContain('second start or castle: 2 objects');
  });

  test('a danger drawn over the ground lies on top of it', async () => {
    const zone = objects('Death zones', '<object x="20" y="30" width="20" height="30"/>');
    for (const layers of [
      [STAGE, zone],
      [zone, STAGE],
    ])
      expect((await open(tmx(6, 4, [MARKERS, ...layers]))).board).toBe(
        'M----F/------/--^^--/XXXXXX',
      );
  });

  test('the offsets of nested groups add up', async () => {
    const inner = [
      layer('Coins', '1...../....../....../......', 'offsety="10"'),
      objects('Spikes', '<object x="0" y="20" width="10" height="10"/>'),
    ];
    const groups = `<group name="A" offsetx="10"><group name="B" offsetx="20">${inner.join('')}</group></group>`;
    expect((await open(tmx(6, 4, [STAGE, MARKERS, groups]))).board).toBe(
      'M----F/---o--/---^--/XXXXXX',
    );
  });
});

describe('guesses', () => {
  const one = (name, more?) => layer(name, '1...', more);

  test('follow the names of layers, in English and Spanish', async () => {
    const expected = {
      Platforms: 'ground',
      Colisión: 'ground',
      Paredes: 'wall',
      'Back walls': '',
      Fondo: '',
      Foreground: '',
      'No collision': '',
      monedas_2: 'coin',
      enemySpawns: 'goomba',
      Enemigos: 'goomba',
      'Player Death Zones': 'spikes',
      Púas: 'spikes',
      'Plataformas móviles': 'movingLedge',
      'One-way platforms': 'ledge',
      'Llave azul': 'blueKey',
      Doors: 'redDoor',
      Jugador: 'hero',
      Meta: 'castle',
    };
    expect(
      await guesses(
        tmx(
          2,
          2,
          Object.keys(expected).map((name) => one(name)),
        ),
      ),
    ).toEqual(expected);
  });

  test('leave out what is hidden, far away or a picture, but not a hidden collision layer', async () => {
    const layers = [
      one('Collision', 'visible="0"'),
      `<group name="Old" visible="0">${one('Coins')}</group>`,
      `<group name="Enemies">${one('Layer 3')}</group>`,
      one('Walls', 'parallaxx="0.5"'),
      '<imagelayer name="Ground"><image source="a.png"/></imagelayer>',
    ];
    expect(await guesses(tmx(2, 2, layers))).toEqual({
      Collision: 'ground',
      'Old / Coins': '',
      'Enemies / Layer 3': 'goomba',
      Walls: '',
      Ground: '',
    });
  });

  test('take a layer with no telling name for the ground, unless it fills the map', async () => {
    const layers = [
      layer('Tile Layer 1', '1111'),
      layer('Tile Layer 2', '..11'),
      one('Tile Layer 3'),
    ];
    expect(Object.values(await guesses(tmx(2, 2, layers)))).toEqual(['', 'ground', '']);
  });

  test('take a door with no key for the way out', async () => {
    expect(await guesses(tmx(2, 2, [one('Floor'), one('Door')]))).toMatchObject({ Door: 'castle' });
  });

  test('give way to the user’s choices, and the notice says what came of each layer', async () => {
    const map = tmx(3, 2, [
      layer('Sky', '...111'),
      layer('Ladders', '.1....'),
      layer('Floor', '1.....'),
    ]);
    const { board, notice } = await open(map, { becomes: { 0: 'wall', 2: '' } });
    expect(board).toBe('M=F/###');
    expect(notice).toContain('Approximated: Ladders → Ledge. Left out: “Floor”. The jump is high.');
  });
});

describe('tilesets', () => {
  const TILES = `<tile id="0">${property('collides', 'true')}</tile><tile id="1" class="Coin"/>
    <tile id="2"><objectgroup><object width="10" height="10"/></objectgroup></tile>`;
  const TSX = `<tileset name="t" tilewidth="10" tileheight="10">${TILES}</tileset>`;
  const mapWith = (...tilesets) => tmx(5, 2, [...tilesets, layer('Main', '.6.8./55775')]);
  const OTHER = '<tileset firstgid="1"><tile id="4" type="lava"/></tileset>';
  const LINKED = mapWith('<tileset firstgid="5" source="../art/Tiles.tsx"/>', OTHER);
  const tiles = [
    { id: 0, properties: [{ name: 'solid', type: 'bool', value: true }] },
    { id: 1, type: 'moneda' },
    { id: 2, objectgroup: { objects: [{}] } },
  ];
  const older = {
    tiles: { 1: { type: 'coin' } },
    tileproperties: { 0: { solid: true }, 2: { solid: 1 } },
  };

  test.each([
    ['inside the map', mapWith(OTHER, `<tileset firstgid="5">${TILES}</tileset>`), {}],
    ['chosen with it', LINKED, { 'tiles.tsx': TSX, 'notes.txt': 'Hello' }],
    ['chosen with it as JSON', LINKED, { 'Tiles.tsj': JSON.stringify({ tilecount: 4, tiles }) }],
    ['from before Tiled 1.2', LINKED, { 'Tiles.json': JSON.stringify({ tilecount: 4, ...older }) }],
  ])('tell the tiles of one layer apart when %s', async (_, map, others) => {
    const { board, notice } = await open(map, { others });
    expect(board).toBe('Mo--F/XXXXX');
    expect(notice).not.toContain('Read without');
  });

  test('are named when they are missing or damaged, and the map still opens', async () => {
    expect((await open(LINKED)).notice).toContain('Read without Tiles.tsx.');
    const others = { 'Tiles.tsx': TSX.slice(0, 80) };
    expect((await open(LINKED, { others })).notice).toContain('not used: Tiles.tsx.');
  });

  test('with tiles larger than a cell fill upward and to the right', async () => {
    const tileset = '<tileset firstgid="1" tilewidth="20" tileheight="20"/>';
    expect((await open(tmx(3, 3, [tileset, layer('Ground', '.../.../1..')]))).board).toBe(
      'MF-/XX-/XX-',
    );
  });

  test('and templates give an object its class and its shape', async () => {
    const others = { 'a.tx': '<template><object type="lava" width="20" height="10"/></template>' };
    const map = tmx(6, 4, [MARKERS, objects('Things', '<object template="a.tx" x="10" y="10"/>')]);
    expect((await open(map, { others })).board).toBe('M----F/-^^---/------/------');
  });

  test('are no documents, and no fault beside their map', async () => {
    expect(await refusalOf(TSX)).toContain('tileset or template, not a map');
    for (const part of [TSX, Buffer.from('\x89PNG\r\n\x1a\n\0', 'latin1')])
      expect(await refusalOf(part, { 'map.tmx': LINKED })).toContain('goes with the map');
  });
});

test('a map larger than a board opens if what it holds fits', async () => {
  const ids = new Uint32Array(200 * 200).fill(1, 199 * 200 + 50, 199 * 200 + 53);
  const { board, notice } = await open(tmj(200, 200, [{ type: 'tilelayer', data: [...ids] }]));
  expect(board).toBe('---/---/---/M-F/XXX');
  expect(notice).toContain('empty edges were cut');
});

describe('a refusal names its cause', () => {
  const packed = (compression, data, size = 2) =>
    tmj(size, size, [{ type: 'tilelayer', name: 'Ground', encoding: 'base64', compression, data }]);
  const good = tmx(6, 4, [STAGE, MARKERS]);

  test.each(['isometric', 'staggered', 'hexagonal', 'oblique'])(
    'for a map that is %s',
    async (name) => {
      expect(await refusalOf(tmx(6, 4, STAGE, `orientation="${name}"`))).toContain(`is ${name}.`);
    },
  );

  test.each(COMPRESSIONS.slice(1))('for %s data that is a bomb, or cut short', async (name) => {
    const bomb = PACKERS[name](Buffer.alloc(20_000_000)).toString('base64');
    expect(await refusalOf(packed(name, bomb))).toContain('“Ground” expands to more tiles');
    expect(await refusalOf(packed(name, bomb, 50_000))).toContain('expands past the limit');
    const cut = base64([1, 2, 3, 4], name).slice(0, 16);
    expect(await refusalOf(packed(name, cut))).toContain('“Ground” are cut off or damaged');
  });

  const wrongSum = Buffer.from(base64([1, 0, 0, 1], 'zlib'), 'base64');
  wrongSum[wrongSum.length - 1] ^= 1;
  const hugeWindow = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 0x83, 0, 0, 0]);
  const twoFrames = Buffer.concat([1, 2].map(() => zstdCompressSync(Buffer.alloc(16))));
  const far = [0, 5_000].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
  const wide = '<object x="0" y="0" width="20480" height="1280"/>';

  test.each([
    ['a wrong checksum', packed('zlib', wrongSum.toString('base64')), 'cut off or damaged'],
    ['a huge zstd window', packed('zstd', hugeWindow.toString('base64')), 'expands to more'],
    ['a second zstd frame', packed('zstd', twoFrames.toString('base64')), 'expands to more'],
    ['an unknown compression', packed('lzma', 'AAAA'), 'saved as “lzma”'],
    ['too few tiles', tmx(6, 5, STAGE), '“Ground” are cut off or damaged'],
    ['too many tiles', tmx(6, 3, STAGE), 'more tiles than its size'],
    ['a word among the tiles', good.replace('1,1', '1,x'), 'cut off or damaged'],
    ['a missing size', good.replace('tilewidth="10"', ''), '“tilewidth” is missing or not valid'],
    ['broken XML', good.replace('</layer>', '</lay>'), 'Line 5: this Tiled map is damaged'],
    [
      'an entity',
      good.replace('<map', '<!DOCTYPE map [<!ENTITY a "b">]><map').replace('Goal', '&a;'),
      'damaged at “&a;',
    ],
    ['broken JSON', tmj(1, 1, []).replace('"map"', 'map'), 'Line 6: this Tiled map is damaged'],
    [
      'chunks far apart',
      tmj(1, 1, [{ type: 'tilelayer', chunks: far }], { infinite: true }),
      '1 row by 5,001 columns',
    ],
    [
      'shapes without end',
      tmx(2_048, 128, objects('Ground', wide.repeat(60))),
      'expands past the limit',
    ],
    [
      'groups without end',
      tmx(1, 1, '<group>'.repeat(20_000) + '</group>'.repeat(20_000)),
      'expands past the limit',
    ],
  ])('for %s', async (_, map, cause) => {
    expect(await refusalOf(map)).toContain(cause);
  });

  test('for a file cut off anywhere', async () => {
    const json = tmj(4, 3, [{ type: 'tilelayer', name: 'Ground', data: FLOOR }]);
    for (const text of [good.trimEnd(), json]) {
      for (let end = 50; end < text.length; end += 3)
        expect(await refusalOf(text.slice(0, end)), text.slice(0, end)).toContain('is cut off');
    }
  });
});

describe.each([
  [
    'XML',
    tmx(6, 4, [
      STAGE,
      MARKERS,
      objects('Púas', '<object name="Ñu" x="20" y="20"><polygon points="0,0 9,0 9,9"/></object>'),
    ]),
  ],
  [
    'JSON',
    tmj(4, 3, [
      {
        type: 'tilelayer',
        name: 'Colisión',
        encoding: 'base64',
        compression: 'zlib',
        data: base64(FLOOR, 'zlib'),
      },
      { type: 'objectgroup', name: 'Monedas', objects: [{ name: 'Ñu', gid: 1, x: 10, y: 10 }] },
    ]),
  ],
])('a map in %s', (_, map) => {
  test.each(Object.entries(SAVINGS))('reads the same with %s', async (__, save) => {
    expect((await open(save(map))).text).toBe((await open(map)).text);
  });

  test('with its bytes cut or changed, opens as a sound level or is refused in words', async () => {
    const clean = Buffer.from(map);
    const place = fc.nat(clean.length - 1);
    const byte = fc.oneof(fc.integer({ min: 1, max: 255 }), fc.integer({ min: 45, max: 57 }));
    const changes = fc.array(fc.tuple(place, byte), { minLength: 1, maxLength: 3 });
    const length = fc.oneof({ arbitrary: fc.constant(clean.length), weight: 5 }, place);
    const check = fc.asyncProperty(changes, length, async (bytes, end) => {
      const damaged = Buffer.from(clean);
      for (const [index, value] of bytes) damaged[index] = value;
      const result = await attempt(() => open(damaged.subarray(0, end)));
      if (result.ok) expect((await open(result.value.text)).text).toBe(result.value.text);
      else expect(await describeProblem(result.problem)).toMatch(/map|^Line \d+: |empty|^Layer/);
    });
    await fc.assert(check, { seed: 19, numRuns: 300 });
  });
});
