import { createCarried } from '../ui/carried';

export interface ListedEntrant {
  readonly name: string;
  readonly rating?: number | undefined;
  readonly club?: string | undefined;
  readonly category?: string | undefined;
}

/** Who the next "New tournament" starts with, in seeding order. Any tool can set them. */
export const [waitingEntrants, carryEntrants] = createCarried<readonly ListedEntrant[]>('entrants');
