import { KINDS, type LevelSettings, type ObjectKind } from '../../../domain/levels/constants';
import { EVENT, STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import type { Tone } from '../../ui/synth';

const TONES: Partial<Record<keyof typeof EVENT, Tone>> = {
  jump: { wave: 'triangle', volume: 1.2, notes: [-7], beat: 0.07, slide: 9 },
  land: { wave: 'sine', volume: 0.7, notes: [-22], beat: 0.02, slide: -2 },
  bump: { wave: 'triangle', volume: 1.2, notes: [-17], beat: 0.04, slide: -2 },
  hurt: { wave: 'saw', volume: 0.8, notes: [-2, -8], beat: 0.07, slide: -4 },
  won: { wave: 'square', volume: 0.4, notes: [3, 7, 5, 8, 7, 10, 12, 14, 15, 15], beat: 0.1 },
  lost: { wave: 'triangle', volume: 1.3, notes: [-2, -4, -6, -7, -14], beat: 0.16, slide: -0.2 },
};

/** A beat of the countdown. The last, at 0, is higher. */
export function countdownTone(left: number): Tone {
  return { wave: 'square', volume: 0.3, notes: [left > 0 ? 3 : 15], beat: 0.08 };
}

/** The sounds of these `EVENT` bits, and of these kinds. */
export function tonesOf(events: number, kinds: readonly ObjectKind[]): Tone[] {
  const names = (Object.keys(TONES) as (keyof typeof EVENT)[]).filter(
    (name) => events & EVENT[name],
  );
  return [...names.map((name) => TONES[name]), ...kinds.map((kind) => KINDS[kind].sound)].flatMap(
    (tone) => tone ?? [],
  );
}

interface Tune {
  readonly wave: Tone['wave'];
  readonly stepsANote: number;
  /** Semitones from the A at 440 Hz, with a dot for a rest. The bass has one for every four. */
  readonly melody: string;
  readonly bass: readonly number[];
}

const TUNES: Readonly<Record<LevelSettings['look'], Tune>> = {
  meadow: {
    wave: 'triangle',
    stepsANote: 12,
    melody: '3 . 7 10 12 . 10 7 8 . 12 8 7 . 5 . 3 . 7 10 15 . 12 10 8 7 5 2 3 . . .',
    bass: [-21, -12, -16, -14, -21, -12, -14, -21],
  },
  cave: {
    wave: 'sine',
    stepsANote: 18,
    melody: '-7 . . 0 . . -4 . -5 . . -7 . . -9 . -7 . . 0 . . 3 . 1 . 0 . -5 . . .',
    bass: [-19, -19, -21, -24, -19, -19, -23, -24],
  },
  night: {
    wave: 'sine',
    stepsANote: 24,
    melody: '12 . 7 . 10 7 5 . 3 . 5 7 0 . . . 12 . 15 . 14 10 7 . 5 3 2 . 0 . . .',
    bass: [-12, -14, -16, -17, -12, -14, -19, -12],
  },
};

/** The tune's notes that begin after one reading of the game's clock, up to the next. */
export function tuneBetween(look: LevelSettings['look'], before: number, now: number): Tone[] {
  const { wave, stepsANote, melody, bass } = TUNES[look];
  const index = Math.floor(now / stepsANote);
  if (now <= before || index === Math.floor(before / stepsANote)) return [];
  const beat = stepsANote / STEPS_PER_SECOND / 2;
  const notes = melody.split(' ');
  const note = Number(notes[(index - 1) % notes.length]);
  const low = bass[((index - 1) / 4) % bass.length];
  return [
    ...(Number.isNaN(note) ? [] : [{ wave, volume: 0.3, notes: [note], beat }]),
    ...(low === undefined ? [] : [{ wave: 'triangle', volume: 0.35, notes: [low], beat } as const]),
  ];
}
