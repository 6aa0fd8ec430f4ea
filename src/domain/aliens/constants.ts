export const ATTRIBUTES = ['intelligence', 'strength', 'speed', 'endurance'] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

export function isAttribute(value: unknown): value is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === value);
}

export const COUNTERS = ['used', 'chosen', 'won'] as const;

export type AlienCounter = (typeof COUNTERS)[number];

/** The numbers of an alien, in the order of ADN.txt. */
export const FIGURES = [...ATTRIBUTES, ...COUNTERS] as const;

export type AlienFigure = (typeof FIGURES)[number];

/** The numbers of an alien as a table shows them. */
export const NUMBER_COLUMNS = [...ATTRIBUTES, 'total', ...COUNTERS] as const;

export type AlienColumn = 'name' | (typeof NUMBER_COLUMNS)[number];

export const ATTRIBUTE_RANGE = { least: 1, most: 20 } as const;

/** The C++ program that shares ADN.txt keeps its counters in an `int`. */
export const COUNTER_RANGE = { least: 0, most: 2 ** 31 - 1 } as const;

/** The largest roster that insertion sort ranks. Merge sort takes over above it. */
export const INSERTION_SORT_LIMIT = 20;

export const FREE_ATTEMPTS = 5;

/** How many choices each part of a look has. The two colours are hues, in degrees. */
export const LOOK_CHOICES = {
  head: 7,
  top: 9,
  eyes: 7,
  mouth: 6,
  body: 5,
  limbs: 6,
  colour: 360,
  trim: 360,
} as const;

export type LookPart = keyof typeof LOOK_CHOICES;

export const LOOK_PARTS = Object.keys(LOOK_CHOICES) as LookPart[];

/** What a roster begun in Spanish calls the default aliens. */
export const SPANISH_NAMES: Readonly<Record<string, string>> = {
  Heatblast: 'Fuego',
  Wildmutt: 'Bestia',
  Diamondhead: 'Diamante',
  'Grey Matter': 'Materia Gris',
  'Four Arms': 'Cuatro Brazos',
  Stinkfly: 'Insectoide',
  Ripjaws: 'Acuático',
  Upgrade: 'Ultra T',
  Ghostfreak: 'Fantasmático',
  Cannonbolt: 'Rayo de Cañón',
  Wildvine: 'Malahierba',
  Blitzwolfer: 'Benlobo',
  'Snare-oh': 'Benmomia',
  Frankenstrike: 'Benvicktor',
  Upchuck: 'Vomitón',
  Ditto: 'Ídem',
  'Eye Guy': 'Multiojos',
  'Way Big': 'Muy Grande',
  Spitter: 'Escupidor',
};

export type RosterLanguage = 'en' | 'es';
