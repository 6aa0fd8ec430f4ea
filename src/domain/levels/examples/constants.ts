/** The example levels, from easy to hard. */
export const EXAMPLE_IDS = [
  'meadow',
  'hills',
  'bridges',
  'caves',
  'tower',
  'clouds',
  'toll',
  'fortress',
] as const;

export type ExampleId = (typeof EXAMPLE_IDS)[number];
