import type { Mark } from '../../domain/structures/steps';
import type { PointerName } from './graph';
import type { Moment } from './moment';
import type { Track } from './track';
import type { Sentence, SentenceCode, Terms } from './view';

/** Why merge sort moves an item that has not just won a comparison. */
export function unforcedMove(moment: Moment): 'move-rest' | 'move-single' | undefined {
  const { beats, position, beat } = moment;
  if (!beat?.mark?.name.startsWith('move-to')) return undefined;
  if (beats[position - 2]?.mark?.name.startsWith('take')) return undefined;
  const begun = moment.lastMark(({ name }) => name === 'merge' || name === 'merge-sort');
  // A long sort has lost its early steps, and with them the reason.
  if (!begun) return undefined;
  const isInMerge = begun.name === 'merge' && Number(beat.mark.about[1]) < Number(begun.about[2]);
  return isInMerge ? 'move-rest' : 'move-single';
}

/** A mark's own sentence, unless it would be untrue or leave the reader asking why. */
function codeOf({ name, about }: Mark, moment: Moment): SentenceCode {
  if (name === 'shift' && !about[1]) return 'take-only';
  if (name === 'cut-root') {
    const isJoined = moment.beats[moment.position]?.mark?.name === 'find-largest';
    return isJoined ? name : 'cut-root-no-join';
  }
  return unforcedMove(moment) ?? name;
}

/** What happens at a moment of a track, as a code and names for the page to word. */
export function narrate(
  track: Track,
  moment: Moment,
  nameOf: (thing: object) => string,
  terms: Terms,
): Sentence {
  if (!moment.beat) return { code: moment.position === 0 ? 'before' : 'after', details: [] };
  const detailOf = (thing: unknown): string | number => {
    if (typeof thing === 'string' || typeof thing === 'number') return thing;
    return thing && !Array.isArray(thing) ? nameOf(thing) : terms.nothing;
  };
  const { mark, pointer } = moment.beat;
  if (!pointer) {
    return { code: mark ? codeOf(mark, moment) : 'rewrite', details: moment.about.map(detailOf) };
  }
  const details = [terms[pointer.field as PointerName], detailOf(pointer.to)];
  return pointer.node === track.source
    ? { code: 'own-pointer', details }
    : { code: 'pointer', details: [...details, detailOf(pointer.node)] };
}
