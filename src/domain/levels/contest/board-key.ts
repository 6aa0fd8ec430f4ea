import { hashText } from '../../text/hash';
import { PLAY_SETTINGS } from '../constants';
import type { Layout } from '../layout';

/**
 * Names a board by all that can change how it plays, so a title, a look or a sign's words leave it
 * as it is. Hand-ins and stored progress hold it, so it must never change for the same board.
 */
export function boardKey(layout: Layout): string {
  const own = [...layout.objectSettings].flatMap(([cell, settings]) =>
    Object.entries<unknown>({ ...settings }).flatMap(([name, value]) =>
      value === undefined ? [] : [`${cell} ${name} ${JSON.stringify(value)}`],
    ),
  );
  const settings = PLAY_SETTINGS.map((name) => layout[name]);
  const text = [layout.columns, ...settings, layout.cells.join(), ...own.sort()].join('\n');
  return hashText(text).toString(16).padStart(8, '0');
}
