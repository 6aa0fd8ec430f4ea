import { byKind, LETTER, OBJECT_KINDS, type ObjectKind } from './constants';
import type { ObjectSettings } from './kinds/definition';
import { isSameSettings } from './layout';

/** A value: two objects of the same kind, name and settings are interchangeable. */
export interface LevelObject {
  readonly kind: ObjectKind;
  /** Empty for an unnamed object, which shows its kind's name. */
  readonly name: string;
  /** Only what the user has set. */
  readonly settings?: ObjectSettings | undefined;
}

const PLAIN = byKind((kind): LevelObject => ({ kind, name: '' }));

/** Plain objects share one value a kind, so a board full of them costs only its nodes. */
export function levelObject(
  kind: ObjectKind,
  name = '',
  settings: ObjectSettings = {},
): LevelObject {
  const set = Object.entries(settings).filter(([, value]) => value !== undefined);
  if (set.length > 0) return { kind, name, settings: Object.fromEntries(set.sort()) };
  return name ? { kind, name } : PLAIN[kind];
}

export function isSameObject(a: LevelObject | undefined, b: LevelObject | undefined): boolean {
  return (
    a === b ||
    (a?.kind === b?.kind && a?.name === b?.name && isSameSettings(a?.settings, b?.settings))
  );
}

export const KIND_OF_LETTER: ReadonlyMap<string, ObjectKind> = new Map(
  OBJECT_KINDS.map((kind) => [LETTER[kind], kind]),
);

/** What a name adds to the exported file, which is UTF-8. */
export function nameBytes(name: string): number {
  let bytes = 0;
  for (let index = 0; index < name.length; index++) {
    const unit = name.charCodeAt(index);
    const isHalfOfPair = unit >= 0xd800 && unit <= 0xdfff;
    bytes += unit < 0x80 ? 1 : unit < 0x800 || isHalfOfPair ? 2 : 3;
  }
  return bytes;
}

/** The most that a line of `[settings]` takes besides its settings: `list 300000` and its end. */
const PLACE_BYTES = 12;

/** What an object's own name and settings add to the exported file, at most. */
export function textBytes({ name, settings }: LevelObject): number {
  if (!settings) return nameBytes(name);
  const words = Object.entries(settings).map(([setting, value]) => ` ${setting}=${value}`);
  return nameBytes(name) + PLACE_BYTES + words.join('').length;
}

/** Running totals over a changing set of objects. */
export class ObjectCounts {
  readonly counts = byKind(() => 0);
  total = 0;
  textBytes = 0;

  /** A negative count takes away. */
  add(object: LevelObject, count: number): void {
    this.counts[object.kind] += count;
    this.total += count;
    this.textBytes += count * textBytes(object);
  }
}
