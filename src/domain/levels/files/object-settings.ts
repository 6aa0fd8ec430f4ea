// The `[settings]` section: `3 5 direction=left` on the board, or `list 2 prize=life`.

import { excerpt, type Line } from '../../text/lines';
import { KINDS, type ObjectKind } from '../constants';
import { objectAt } from '../edits/placed-object';
import type { ObjectSettings } from '../kinds/definition';
import type { Level } from '../level';
import { levelObject, type LevelObject } from '../objects';
import type { FileProblem } from '../problems';

export function writeObjectSettings({
  board,
  list,
}: Pick<Level, 'list'> & Partial<Level>): string[] {
  const lines: string[] = [];
  const write = (place: string, settings: ObjectSettings): void => {
    const words = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
    lines.push([place, ...words.sort()].join(' '));
  };
  board?.forEach(
    ({ settings }, row, column) => settings && write(`${row + 1} ${column + 1}`, settings),
  );
  let position = 0;
  for (const { settings } of list) {
    position++;
    if (settings) write(`list ${position}`, settings);
  }
  return lines;
}

function readSetting(word: string, kind: ObjectKind): ObjectSettings | undefined {
  for (const [name, choices] of Object.entries<readonly unknown[]>(KINDS[kind].settings ?? {})) {
    const value = choices.find((choice) => `${name}=${String(choice)}` === word);
    if (value !== undefined) return { [name]: value };
  }
  return undefined;
}

/** Sets them on the level's board, and on the objects that are about to fill its list. */
export function readObjectSettings(
  level: Level,
  listed: LevelObject[],
  lines: readonly Line[],
): FileProblem | undefined {
  for (const { text, number: line } of lines) {
    const words = text.toLowerCase().replace(/\s*[=:]\s*/g, '=');
    const [, first, second, rest] = /^(list|\d{1,9})\s+(\d{1,9})\s+(.+)$/.exec(words) ?? [];
    if (!rest) return { code: 'bad-settings-line', found: excerpt(text), line };
    const at = { row: Number(first) - 1, column: Number(second) - 1 };
    const old = first === 'list' ? listed[at.column] : objectAt(level, at);
    if (!old) return { code: 'nothing-to-set', found: `${first} ${second}`, line };

    let settings = old.settings ?? {};
    for (const word of rest.split(/\s+/)) {
      const read = readSetting(word, old.kind);
      if (!read) return { code: 'bad-object-setting', kind: old.kind, found: excerpt(word), line };
      if (Object.keys(read).some((name) => name in settings))
        return { code: 'repeated', found: word, line };
      settings = { ...settings, ...read };
    }
    const object = levelObject(old.kind, old.name, settings);
    if (first === 'list') listed[at.column] = object;
    else level.board.set(at.row, at.column, object);
  }
  return undefined;
}
