import { bridges } from './bridges';
import { caves } from './caves';
import { clouds } from './clouds';
import type { ExampleId } from './constants';
import { fortress } from './fortress';
import { hills } from './hills';
import { meadow } from './meadow';
import { toll } from './toll';
import { tower } from './tower';

const EXAMPLES = { meadow, hills, bridges, caves, tower, clouds, toll, fortress };

/** An example as a level file. It has no name: the page gives it one in its own language. */
export function exampleText(id: ExampleId): string {
  return EXAMPLES[id];
}
