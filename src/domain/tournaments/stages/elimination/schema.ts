import * as v from 'valibot';
import { common } from '../head';

export const knockoutHead = v.object({
  ...common,
  kind: v.literal('knockout'),
  legs: v.picklist([1, 2]),
  /** With two legs: whether the final, and the other matches for a place, are one match. */
  singleFinal: v.boolean(),
  playOffs: v.picklist(['none', 'third', 'all']),
});

export const doubleEliminationHead = v.object({
  ...common,
  kind: v.literal('double-elimination'),
  /** Played when the final is the first loss of whoever came from the winners' side. */
  secondFinal: v.boolean(),
});

declare module '../stage' {
  interface StageHeads {
    knockout: v.InferOutput<typeof knockoutHead>;
    'double-elimination': v.InferOutput<typeof doubleEliminationHead>;
  }
}
