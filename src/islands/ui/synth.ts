import { ZZFX, zzfx } from 'zzfx';

const WAVE = { sine: 0, triangle: 1, saw: 2, square: 5 } as const;

export interface Tone {
  readonly wave: keyof typeof WAVE;
  readonly volume: number;
  /** Played one after another, in semitones from the A at 440 Hz. */
  readonly notes: readonly number[];
  /** Seconds from one note to the next. */
  readonly beat: number;
  /** Bends each note up, or down if negative. */
  readonly slide?: number;
}

export function play({ wave, volume, notes, beat, slide = 0 }: Tone): void {
  // Skip the sound while audio is suspended, or all such sounds would play together later.
  if (ZZFX.audioContext.state !== 'running') return;
  const [randomness, attack, sustain, release, curve] = [0, 0.004, beat / 2, 1.5 * beat, 1];
  for (const [index, note] of notes.entries()) {
    const hertz = 440 * 2 ** (note / 12);
    setTimeout(
      () => zzfx(volume, randomness, hertz, attack, sustain, release, WAVE[wave], curve, slide),
      index * beat * 1000,
    );
  }
}

/**
 * A browser keeps sound off until this is called during a press or a touch. Safari rejects it when
 * the audio device is busy; the game is then silent until a later press.
 */
export function wake(): void {
  void Promise.allSettled([ZZFX.audioContext.resume()]);
}

/** A running context keeps the device's audio busy, even in silence. */
export function rest(): void {
  void Promise.allSettled([ZZFX.audioContext.suspend()]);
}
