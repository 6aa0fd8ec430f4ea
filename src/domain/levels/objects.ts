import { LETTER, OBJECT_KINDS, type ObjectKind, type UniqueKind } from './constants';

/** A value: two objects of the same kind and name are interchangeable. */
export interface LevelObject {
  readonly kind: ObjectKind;
  /** Empty for an unnamed object, which shows its kind's name. */
  readonly name: string;
}

export function byKind<Value>(make: (kind: ObjectKind) => Value): Record<ObjectKind, Value> {
  const entries = OBJECT_KINDS.map((kind) => [kind, make(kind)]);
  return Object.fromEntries(entries) as Record<ObjectKind, Value>;
}

const UNNAMED = byKind((kind): LevelObject => ({ kind, name: '' }));

/** Unnamed objects share one value a kind, so a board full of them costs only its nodes. */
export function levelObject(kind: ObjectKind, name = ''): LevelObject {
  return name ? { kind, name } : UNNAMED[kind];
}

export function isSameObject(a: LevelObject | undefined, b: LevelObject | undefined): boolean {
  return a?.kind === b?.kind && a?.name === b?.name;
}

export function isUnique(kind: ObjectKind): kind is UniqueKind {
  return kind === 'hero' || kind === 'castle';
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

/** Running totals over a changing set of objects. */
export class Tally {
  readonly counts = byKind(() => 0);
  total = 0;
  nameBytes = 0;

  /** A negative count takes away. */
  add({ kind, name }: LevelObject, count: number): void {
    this.counts[kind] += count;
    this.total += count;
    this.nameBytes += count * nameBytes(name);
  }
}
