import type { AlienFace } from '../../../domain/aliens/alien';
import { LOOK_CHOICES, SPANISH_NAMES, type LookPart } from '../../../domain/aliens/constants';
import { fold } from '../../ui/fold';
import { DRAWN } from './drawn';
import { faceOf, partsFromName } from './parts';
import type { EmblemArt } from './shapes';
import { themeOf } from './themes';

export const FACE_PARTS = ['head', 'top', 'eyes', 'mouth'] as const satisfies LookPart[];

export interface AlienArt {
  readonly parts: Readonly<Record<LookPart, number>>;
  readonly emblem: EmblemArt;
  /** The same as the emblem, unless that is a symbol rather than a face. */
  readonly face: EmblemArt;
}

const keyOf = (name: string): string => fold(name).replace(/[ -]/g, '');

const ENGLISH_KEYS = new Map(
  Object.entries(SPANISH_NAMES).map(([en, es]) => [keyOf(es), keyOf(en)]),
);

export function artOf({ name, look }: AlienFace): AlienArt {
  const source = look?.name ?? name;
  const key = keyOf(source);
  const drawn = DRAWN.get(ENGLISH_KEYS.get(key) ?? key);
  const parts = { ...partsFromName(source), ...(drawn?.parts ?? themeOf(fold(source))), ...look };
  if (!drawn || FACE_PARTS.some((part) => look?.[part] !== undefined)) {
    const face = faceOf(parts);
    return { parts, emblem: face, face };
  }
  return { parts, emblem: drawn, face: 'head' in drawn.parts ? faceOf(parts) : drawn };
}

const HUES = [25, 55, 95, 140, 180, 230, 270, 310, 350];

/** What the editor offers for a part. */
export function choicesOf(part: LookPart): readonly number[] {
  if (part === 'colour' || part === 'trim') return HUES;
  return Array.from({ length: LOOK_CHOICES[part] }, (_, index) => index);
}
