import type { Tone } from '../ui/synth';

export const TONES = {
  pick: { wave: 'sine', volume: 0.6, notes: [10], beat: 0.03 },
  transform: { wave: 'triangle', volume: 1, notes: [-9, -2, 3, 10], beat: 0.05, slide: 6 },
  hit: { wave: 'square', volume: 0.6, notes: [-17, -5], beat: 0.05, slide: -8 },
  hurt: { wave: 'saw', volume: 0.8, notes: [-10, -19], beat: 0.09, slide: -3 },
  won: { wave: 'square', volume: 0.4, notes: [-2, 2, 5, 10, 5, 10, 14], beat: 0.1 },
  lost: { wave: 'triangle', volume: 1.2, notes: [0, -3, -6, -12], beat: 0.2, slide: -0.3 },
  unlock: { wave: 'sine', volume: 1, notes: [14, 17, 22, 26, 29], beat: 0.06 },
} as const satisfies Record<string, Tone>;
