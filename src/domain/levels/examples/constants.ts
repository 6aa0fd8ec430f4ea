/** The example levels: eight from easy to hard, then eight that each teach one mechanic. */
export const EXAMPLE_IDS = [
  'meadow',
  'hills',
  'bridges',
  'caves',
  'tower',
  'clouds',
  'toll',
  'fortress',
  'springs',
  'keys',
  'switches',
  'crumble',
  'ferries',
  'portals',
  'cannons',
  'treasure',
] as const;

export type ExampleId = (typeof EXAMPLE_IDS)[number];
