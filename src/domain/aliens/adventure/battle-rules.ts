import { defined } from '../../defined';
import type { Attribute } from '../constants';
import {
  BATTLES_PER_REGION,
  ENDLESS,
  REGIONS,
  VILLAINS,
  type Region,
  type Villain,
} from './constants';

/** How a battle's threats are drawn. Shares are in percent. */
interface Difficulty {
  /** The villain has as much health as a flawless line of this many turns takes from it. */
  readonly turns: number;
  /** The most by which a threat falls short of the alien that is meant to answer it. */
  readonly slack: number;
  /** The share of threats that tempt the best alien out just before it is needed. */
  readonly lures: number;
  /** The share that take two attributes. */
  readonly pairs: number;
  /** The share that are won by a low figure. */
  readonly lows: number;
  /** What must come of always asking the watch, where that is not left to the seed. */
  readonly watch?: 'won' | 'lost';
}

export interface BattleRules extends Difficulty {
  readonly villain: Villain;
  readonly region: Region;
  /** The attribute that the villain uses most. */
  readonly favourite: Attribute;
  /** Every third threat of a boss counts double. */
  readonly isBoss: boolean;
  readonly squadSize: number;
  /** How many turns an alien sits out. */
  readonly recharge: number;
}

const BY_REGION: Record<Region, Pick<BattleRules, 'squadSize' | 'recharge'>> = {
  canyon: { squadSize: 5, recharge: 2 },
  moon: { squadSize: 6, recharge: 3 },
  fortress: { squadSize: 7, recharge: 3 },
};

const BY_VILLAIN: Record<Villain, Difficulty & Pick<BattleRules, 'favourite'>> = {
  can: { favourite: 'strength', turns: 4, slack: 7, lures: 0, pairs: 0, lows: 0, watch: 'won' },
  crab: { favourite: 'endurance', turns: 5, slack: 6, lures: 25, pairs: 0, lows: 0, watch: 'won' },
  tyre: { favourite: 'speed', turns: 6, slack: 6, lures: 30, pairs: 40, lows: 0, watch: 'won' },
  drone: {
    favourite: 'intelligence',
    turns: 6,
    slack: 5,
    lures: 40,
    pairs: 40,
    lows: 0,
    watch: 'won',
  },
  king: { favourite: 'strength', turns: 8, slack: 5, lures: 40, pairs: 40, lows: 0, watch: 'won' },

  snowball: { favourite: 'endurance', turns: 6, slack: 5, lures: 40, pairs: 15, lows: 0 },
  penguin: { favourite: 'speed', turns: 7, slack: 4, lures: 50, pairs: 30, lows: 0 },
  jelly: { favourite: 'intelligence', turns: 7, slack: 4, lures: 60, pairs: 30, lows: 0 },
  yeti: { favourite: 'strength', turns: 8, slack: 4, lures: 70, pairs: 30, lows: 0, watch: 'lost' },
  queen: {
    favourite: 'intelligence',
    turns: 9,
    slack: 4,
    lures: 70,
    pairs: 40,
    lows: 0,
    watch: 'lost',
  },

  bat: { favourite: 'speed', turns: 7, slack: 4, lures: 50, pairs: 0, lows: 45 },
  eye: { favourite: 'intelligence', turns: 8, slack: 4, lures: 60, pairs: 25, lows: 35 },
  slime: {
    favourite: 'endurance',
    turns: 9,
    slack: 4,
    lures: 70,
    pairs: 30,
    lows: 25,
    watch: 'lost',
  },
  spider: {
    favourite: 'speed',
    turns: 10,
    slack: 3,
    lures: 80,
    pairs: 35,
    lows: 25,
    watch: 'lost',
  },
  eclipse: {
    favourite: 'strength',
    turns: 12,
    slack: 3,
    lures: 90,
    pairs: 35,
    lows: 25,
    watch: 'lost',
  },
};

/** Endless battles bring the villains back in turn, each wave longer and with more lures. */
export function rulesOf(level: number): BattleRules {
  const index = level % ENDLESS;
  const villain = defined(VILLAINS[index]);
  const region = defined(REGIONS[Math.floor(index / BATTLES_PER_REGION)]);
  const who = { villain, region, isBoss: (index + 1) % BATTLES_PER_REGION === 0 };
  if (level < ENDLESS) return { ...who, ...BY_REGION[region], ...BY_VILLAIN[villain] };

  const wave = level - ENDLESS;
  return {
    ...who,
    ...BY_REGION.fortress,
    favourite: BY_VILLAIN[villain].favourite,
    turns: Math.min(5 + wave, 14),
    slack: Math.max(5 - wave, 3),
    lures: Math.min(40 + 10 * wave, 100),
    pairs: 35,
    lows: 20,
  };
}
