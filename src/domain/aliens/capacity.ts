import { LIMITS } from '../constants';
import type { AlienFace } from './alien';
import type { RosterProblem } from './reports';

/** Four attributes and three counters at their widest, with the separators of both lines. */
const BYTES_BESIDE_NAMES = 54;

/** A name is on its own two lines, once as a child, and up to twice as a parent. */
const NAME_MENTIONS = 5;

/** A `look` line with every part at its widest. */
const BYTES_OF_A_LOOK = 70;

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

/**
 * The most that an alien can add to the roster's file, whatever its counters and the tree become.
 * No tree takes all of it, as only half of the nodes can have two children. Near the limit that
 * leaves over 60 kB, which holds the recent aliens and the games.
 */
export function reservedBytes({ name, look }: AlienFace): number {
  const ofLook = look ? utf8Length(name + look.name) + BYTES_OF_A_LOOK : 0;
  return NAME_MENTIONS * utf8Length(name) + BYTES_BESIDE_NAMES + ofLook;
}

/** Says why a roster this large could not be exported and opened again, if it could not. */
export function checkCapacity(aliens: number, bytes: number): RosterProblem | undefined {
  if (aliens > LIMITS.aliens) return { code: 'too-many-aliens' };
  return bytes + SEPARATOR_BYTES > LIMITS.fileBytes ? { code: 'roster-too-large' } : undefined;
}
