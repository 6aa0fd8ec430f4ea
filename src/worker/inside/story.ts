import type { MarkName } from '../../domain/structures/steps';
import type { Moment } from './moment';
import { narrate, unforcedMove } from './narrate';
import type { Track } from './track';
import type { Counter, CounterName, FrameRequest, Phase, Story, Terms } from './view';

const COUNTERS: readonly CounterName[] = ['comparisons', 'rotations', 'moves', 'pointerWrites'];
const PHASES: readonly Phase[] = ['tree-remove', 'change-key', 'tree-insert'];

/** The position asked for, kept within the story; nothing if it was asked of another story. */
export function askedPosition(
  at: FrameRequest['at'],
  { key, first, last }: Pick<Story, 'key' | 'first' | 'last'>,
): number | undefined {
  return at?.key === key ? Math.max(first, Math.min(last, at.position)) : undefined;
}

function extentOf(track: Track): Pick<Story, 'key' | 'first' | 'last' | 'steps'> {
  const steps = track.beats.length;
  return { key: `operation ${track.serial}`, first: 0, last: steps + 1, steps };
}

/** An operation rests at its end, which is the structure as it is. */
export function positionIn(track: Track, at: FrameRequest['at']): number {
  const extent = extentOf(track);
  return askedPosition(at, extent) ?? extent.last;
}

/** A moment of a track, as a place in a story. */
export function tell(
  track: Track,
  moment: Moment,
  nameOf: (thing: object) => string,
  terms: Terms,
): Story {
  const { position } = moment;
  const counts = track.countsAt(position);
  const counters = COUNTERS.map((name): Counter => ({
    name,
    soFar: counts[name],
    total: track.totals[name],
  }));
  return {
    ...extentOf(track),
    name: track.operation?.name ?? 'edit',
    subject: track.operation?.subject,
    position,
    dropped: track.dropped,
    narration: [narrate(track, moment, nameOf, terms)],
    cue: cueOf(track, moment),
    counters: counters.filter(({ total }) => total > 0),
    phases: phasesOf(moment),
  };
}

function isRotation(name: MarkName): boolean {
  return name === 'rotate-left' || name === 'rotate-right';
}

/** A mark's name or, for a single pointer, such as `push own next` or `unlink previous`. */
function cueOf({ opening }: Track, moment: Moment): string {
  const { mark, pointer } = moment.nearest ?? {};
  if (!mark) return 'rewrite';
  if (opening && mark.name === 'sorted') return `${opening.name} sorted`;
  if (unforcedMove(moment) === 'move-single') return 'merge-sort';
  // A rotation belongs to the line of the case that called for it.
  if (isRotation(mark.name)) return moment.lastMark(({ name }) => !isRotation(name))?.name ?? 'zig';
  if (!pointer) return mark.name;
  return `${mark.name} ${pointer.node === mark.about[0] ? 'own ' : ''}${pointer.field}`;
}

function phasesOf(moment: Moment): Story['phases'] {
  if (!moment.beats.some(({ mark }) => mark?.name === 'change-key')) return undefined;
  if (!moment.beat) return {};
  const latest = moment.lastMark(({ name }) => PHASES.some((phase) => phase === name));
  return { now: PHASES.find((phase) => phase === latest?.name) ?? 'tree-remove' };
}
