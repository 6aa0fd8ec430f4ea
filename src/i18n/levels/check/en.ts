import type { ExampleId } from '../../../domain/levels/examples/constants';
import { number } from '../../language';

export const en = {
  check: 'Check level',
  checking: 'Looking for a way to the castle…',
  progress: 'Progress of the check',
  cancel: 'Cancel',
  close: 'Hide the verdict',
  failed: 'The check stopped unexpectedly. Your level is safe: try again.',
  verdicts: { clearable: 'Clearable', impossible: 'Impossible', undecided: 'Undecided' },
  clearable: (seconds: number): string => `A run reaches the castle in ${number(seconds)} s.`,
  impossible:
    'Even with perfect jumps and bounces, the hero stays inside the shaded area and never gets to the castle.',
  undecided: (row: number, column: number): string =>
    `The search found no run, and no proof that there is none. It got as far as row ${row}, column ${column}. Win the level yourself to settle it.`,
  watch: 'Watch the run',
  race: 'Race the ghost',
  show: 'Show me where',
  longer: 'Search longer',
  examples: {
    meadow: { name: 'Sunny Meadow', hint: 'Run, jump and collect your first coins.' },
    hills: { name: 'Goomba Hills', hint: 'Stomp through the valleys or take the high road.' },
    bridges: { name: 'Koopa Bridges', hint: 'Koopas cannot be stomped. Pick your moment.' },
    caves: { name: 'Zigzag Caves', hint: 'Follow the coins down, there and back again.' },
    tower: { name: 'The Watchtower', hint: 'The castle is at the very top.' },
    clouds: { name: 'Sky Islands', hint: 'High jumps, long gaps and nothing below.' },
    toll: { name: 'The Toll Road', hint: 'Each tunnel costs a life. Bring a spare.' },
    fortress: { name: 'The Last Fortress', hint: 'Everything you have learned, all at once.' },
  } satisfies Record<ExampleId, { name: string; hint: string }>,
};
