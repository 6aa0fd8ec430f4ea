import { LETTER } from '../constants';
import { bridges } from './bridges';
import { caves } from './caves';
import { clouds } from './clouds';
import type { ExampleId } from './constants';
import { fortress } from './fortress';
import { hills } from './hills';
import { meadow } from './meadow';
import * as mechanics from './mechanics';
import { toll } from './toll';
import { tower } from './tower';

const EXAMPLES = { meadow, hills, bridges, caves, tower, clouds, toll, fortress, ...mechanics };

/** An example as a level file. It has no words: the page gives its title and what its sign says. */
export function exampleText(id: ExampleId, sign = ''): string {
  const text = EXAMPLES[id];
  const rows = text.split('[board]\n')[1]?.split('\n') ?? [];
  const row = rows.findIndex((line) => line.includes(`-${LETTER.sign}-`));
  if (row < 0 || !sign) return text;
  const place = `${row + 1} ${(rows[row] ?? '').indexOf(LETTER.sign) + 1}`;
  return text.replace('[board]', () => `[names]\n${place} ${sign}\n[board]`);
}
