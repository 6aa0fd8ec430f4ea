import * as v from 'valibot';
import { DUEL_POOL, ENDLESS, HEARTS } from '../adventure/constants';
import { ATTRIBUTE_RANGE, ATTRIBUTES, LOOK_CHOICES, type LookPart } from '../constants';

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

const count = v.custom<number>(isCount);

/** One check for the whole list: a schema for each item is slow on millions of numbers. */
const counts = v.custom<number[]>((list) => Array.isArray(list) && list.every(isCount));

const names = v.array(v.string());

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const part = (name: LookPart): v.OptionalSchema<v.GenericSchema<number>, undefined> =>
  v.optional(between(0, LOOK_CHOICES[name] - 1));

/** The look that comes from `name`, with whichever parts the user chose instead. */
export const lookSchema = v.strictObject({
  name: v.string(),
  head: part('head'),
  top: part('top'),
  eyes: part('eyes'),
  mouth: part('mouth'),
  body: part('body'),
  limbs: part('limbs'),
  colour: part('colour'),
  trim: part('trim'),
});

const figure = between(ATTRIBUTE_RANGE.least, ATTRIBUTE_RANGE.most);

/** An alien as it was when a game began. */
const fighter = v.object({
  order: count,
  name: v.string(),
  intelligence: figure,
  strength: figure,
  speed: figure,
  endurance: figure,
});

const MOST_FIGHTERS = 7;

/** Enough to replay a battle. */
const battle = v.object({
  level: count,
  seed: between(0, 2 ** 31 - 1),
  hearts: between(1, HEARTS),
  fighters: v.pipe(v.array(fighter), v.maxLength(MOST_FIGHTERS)),
  /** For each turn, the place in `fighters` of the alien that was sent. */
  choices: counts,
});

/** Enough to replay a duel. A move's `card` is a place in `fighters`. */
const duel = v.object({
  fighters: v.pipe(v.array(fighter), v.maxLength(DUEL_POOL)),
  moves: v.array(v.object({ card: count, attribute: v.optional(v.picklist(ATTRIBUTES)) })),
});

export const progressSchema = v.object({
  /** For each battle of the map that has been won, its best result. */
  stars: v.pipe(v.array(between(1, 3)), v.maxLength(ENDLESS)),
  /** The most endless battles won in a row. */
  best: count,
  /** The `order` of each alien that the player has picked. */
  squad: v.pipe(v.array(count), v.maxLength(MOST_FIGHTERS)),
  battle: v.optional(battle),
  duel: v.optional(duel),
});

/** Two flat lists are stored many times faster than an object for each alien. */
const packedAliens = v.object({
  names,
  /** For each alien: the seven figures in the order of ADN.txt, `order` and `lastUse`. */
  numbers: counts,
  /** The few aliens that have a look, by their place in `names`. */
  looks: v.optional(v.array(v.tuple([count, lookSchema]))),
});

const values = v.partial(
  v.object({
    name: v.string(),
    intelligence: count,
    strength: count,
    speed: count,
    endurance: count,
    used: count,
    chosen: count,
    won: count,
    lastUse: count,
    /** Null returns to the look of the alien's own name. */
    look: v.nullable(lookSchema),
  }),
);

export const schema = {
  /** A part of the roster, and as many nodes of the tree. */
  chunk: v.object({
    ...packedAliens.entries,
    /** The `order` of each node in pre-order, which is enough to fix a search tree's shape. */
    tree: counts,
    /** In the first chunk only. */
    progress: v.optional(progressSchema),
  }),
  change: v.variant('type', [
    v.object({ type: v.literal('add'), aliens: packedAliens }),
    v.object({ type: v.literal('delete'), names }),
    v.object({ type: v.picklist(['edit', 'use', 'choose', 'win']), name: v.string(), values }),
    v.object({ type: v.literal('splay'), name: v.string() }),
    v.object({
      type: v.literal('adventure'),
      progress: progressSchema,
      /** The counters of the alien that fought, so that a turn is one change. */
      credit: v.optional(v.object({ name: v.string(), values })),
    }),
  ]),
};

export type AlienLook = v.InferOutput<typeof lookSchema>;

export type Fighter = v.InferOutput<typeof fighter>;

export type BattleRecord = v.InferOutput<typeof battle>;

export type DuelRecord = v.InferOutput<typeof duel>;

export type AdventureProgress = v.InferOutput<typeof progressSchema>;

export type PackedAliens = v.InferOutput<typeof packedAliens>;

/** The fields of an alien that a change sets. */
export type AlienValues = v.InferOutput<typeof values>;

export type RosterChunk = v.InferOutput<typeof schema.chunk>;

export type RosterChange = v.InferOutput<typeof schema.change>;
