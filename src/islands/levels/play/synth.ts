import { ZZFX, zzfx } from 'zzfx';
import { EVENT } from '../../../domain/levels/game/constants';

const WAVE = { sine: 0, triangle: 1, saw: 2, square: 5 } as const;

interface Tone {
  readonly wave: keyof typeof WAVE;
  readonly volume: number;
  /** Played one after another, in semitones from the A at 440 Hz. */
  readonly notes: readonly number[];
  /** Seconds from one note to the next. */
  readonly beat: number;
  /** Bends each note up, or down if negative. */
  readonly slide?: number;
}

const TONES: Readonly<Record<keyof typeof EVENT, Tone>> = {
  jump: { wave: 'triangle', volume: 1.2, notes: [-7], beat: 0.07, slide: 9 },
  land: { wave: 'sine', volume: 0.7, notes: [-22], beat: 0.02, slide: -2 },
  bump: { wave: 'triangle', volume: 1.2, notes: [-17], beat: 0.04, slide: -2 },
  coin: { wave: 'triangle', volume: 1, notes: [15, 19, 22], beat: 0.035 },
  mushroom: { wave: 'triangle', volume: 1.2, notes: [3, 10, 7, 12, 15, 22], beat: 0.06 },
  stomp: { wave: 'sine', volume: 1.8, notes: [-14, -2], beat: 0.05, slide: 14 },
  hurt: { wave: 'saw', volume: 0.8, notes: [-2, -8], beat: 0.07, slide: -4 },
  won: { wave: 'square', volume: 0.4, notes: [3, 7, 5, 8, 7, 10, 12, 14, 15, 15], beat: 0.1 },
  lost: { wave: 'triangle', volume: 1.3, notes: [-2, -4, -6, -7, -14], beat: 0.16, slide: -0.2 },
};

function playTone({ wave, volume, notes, beat, slide = 0 }: Tone): void {
  const [randomness, attack, sustain, release, curve] = [0, 0.004, beat / 2, 1.5 * beat, 1];
  for (const [index, note] of notes.entries()) {
    const hertz = 440 * 2 ** (note / 12);
    setTimeout(
      () => zzfx(volume, randomness, hertz, attack, sustain, release, WAVE[wave], curve, slide),
      index * beat * 1000,
    );
  }
}

/** A browser keeps sound off until this is called during a press or a touch. */
export function wake(): void {
  void ZZFX.audioContext.resume();
}

/** A running context keeps the device's audio busy, even in silence. */
export function rest(): void {
  void ZZFX.audioContext.suspend();
}

/** Plays the sound of each of these `EVENT` bits. */
export function playEvents(events: number): void {
  // Sounds started while it is off would all be heard together later.
  if (ZZFX.audioContext.state !== 'running') return;
  for (const name of Object.keys(TONES) as (keyof typeof EVENT)[]) {
    if (events & EVENT[name]) playTone(TONES[name]);
  }
}
