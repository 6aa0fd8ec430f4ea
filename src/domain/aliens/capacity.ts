import { LIMITS } from '../constants';
import type { Problem } from './reports';

/** Four attributes and three counters at their widest, with the separators of both lines. */
const BYTES_BESIDE_NAMES = 54;

/** A name is on its own two lines, once as a child, and up to twice as a parent. */
const NAME_MENTIONS = 5;

/** The line between the two sections. */
const SEPARATOR_BYTES = 11;

function utf8Length(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

/** The most that an alien can add to ADN.txt, whatever its counters and the tree become. */
export function reservedBytes(name: string): number {
  return NAME_MENTIONS * utf8Length(name) + BYTES_BESIDE_NAMES;
}

/** Says why a roster this large could not be exported and opened again, if it could not. */
export function checkCapacity(aliens: number, bytes: number): Problem | undefined {
  if (aliens > LIMITS.aliens) return { code: 'too-many-aliens' };
  return bytes + SEPARATOR_BYTES > LIMITS.fileBytes ? { code: 'roster-too-large' } : undefined;
}
