import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { byKind } from '../../../../../src/domain/levels/constants';
import { documentType } from '../../../../../src/domain/levels/document-type';
import { writeMap } from '../../../../../src/domain/levels/tiled/write';
import { hasTiled, savedByTiled } from '../../../../support/tiled';
import { firstReading, guesses, layer, open, refusalOf } from './maps';

const fixture = (name) =>
  readFileSync(new URL(`../../../../fixtures/levels/${name}`, import.meta.url), 'utf8');

/** A picture of one pixel. The browser's test sees the real ones. */
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const AWKWARD = `recreo level 2
name: <b>Tom & "Jerry's"</b>
take: stack
[board]
=X#-J:
~@M?i^
[names]
1 1 Player
1 2 ]]> <!-- &amp;  🦔
2 3 Death 2
2 5 "/><object name="
[list]
F </property> & end
g
[settings]
2 1 direction=up
list 2 direction=right
end`;

const LEVELS = [
  ['every mechanic, a list and runs', fixture('level-2.txt')],
  ['names that look like markup, and no castle on the board', AWKWARD],
  ['nothing in it', 'recreo level 2\nname: Blank\n[board]\n----\n----\nend'],
];

function exported(text) {
  const { state, title } = documentType.read(text).value;
  return {
    map: writeMap(
      state,
      title,
      byKind(() => PIXEL),
    ),
    text: documentType.write(state, title),
  };
}

describe.each(LEVELS)('a level with %s', (_, source) => {
  const { map, text } = exported(source);

  test('comes back the same, with no question and no notice', async () => {
    expect(await firstReading(map)).toMatchObject({ notices: [] });
    expect((await open(map)).text).toBe(text);
  });

  test.skipIf(!hasTiled).each(['tmx', 'json'])(
    'is the same once Tiled has saved it as %s',
    async (format) => {
      const saved = savedByTiled(map, format);
      expect(saved).toContain('tiledversion');
      expect(await firstReading(saved)).toMatchObject({ notices: [] });
      expect((await open(saved)).text).toBe(text);
    },
  );
});

test('a map of version 1 keeps opening', async () => {
  expect((await open(fixture('tiled-1.tmx'))).text).toBe(exported(fixture('level-2.txt')).text);
});

describe('a map of ours that was edited in Tiled', () => {
  const { map, text } = exported(
    'recreo level 2\nname: A\n[board]\nM~F\n[settings]\n1 2 distance=2\nend',
  );

  test('asks about a layer of other tiles', async () => {
    const added = `<tileset firstgid="7000" source="art.tsx"/>${layer('Trees', '1..').replace('1,', '7000,')}</map>`;
    expect(await guesses(map.replace('</map>', added))).toMatchObject({
      'Board: hero': 'hero',
      Trees: '',
    });
  });

  test('knows our tiles when they were moved to a file that is missing', async () => {
    const moved = map.replace(
      /<tileset[^]*<\/tileset>/,
      '<tileset firstgid="1" source="Recreo.tsx"/>',
    );
    expect((await open(moved)).text).toBe(text);
  });

  test.each([
    ['value="2"', 'value="17"', 'The property “distance”'],
    ['value="classic"', 'value="huge"', 'The property “jump”'],
    ['type="int" value="1"', 'type="int" value="2"', 'newer version of Recreo'],
  ])('is refused when %s becomes %s', async (from, to, cause) => {
    expect(await refusalOf(map.replace(from, to))).toContain(cause);
  });
});
