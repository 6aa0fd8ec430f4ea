/** A game as parts: its author, the order of its levels, and each level with its title, board and runs. */
import { counted, identify } from '../../combining/identity';
import {
  partsOfType,
  splitKey,
  type Alignment,
  type FieldRule,
  type Part,
  type PartEdit,
  type Parts,
  type PartsType,
} from '../../combining/parts';
import { defined } from '../../defined';
import { groupLists } from '../../grouped-by';
import { isSameData } from '../../same-data';
import { hashText } from '../../text/hash';
import { Level } from '../level';
import { levelParts } from '../parts/parts-type';
import { describeRuns, isRunField, RUN, runFields, runsIn, type RunsPhrase } from '../parts/runs';
import { snapshot } from '../stored/snapshot';
import { Campaign } from './campaign';
import { writeCampaign } from './file';
import { BOARD, levelIn, textOf } from './join-boards';
import type { CampaignChange } from './schema';

export type CampaignPhrase =
  | { readonly code: 'game'; readonly levels: number; readonly author: string }
  | { readonly code: 'author'; readonly author: string }
  | { readonly code: 'order'; readonly titles: readonly string[] }
  | (RunsPhrase & { readonly title: string })
  | { readonly code: 'added' | 'removed' | 'edited' | 'renamed'; readonly title: string };

/** Its other fields are its runs. */
interface LevelPart extends Part {
  readonly title: string;
  readonly text: string;
}

type Keyed = readonly (readonly [key: string, part: LevelPart])[];

function levelsOf({ levels }: Campaign): LevelPart[] {
  return levels.map(({ title, level }) => ({
    title,
    text: textOf(level),
    ...runFields(level.runs),
  }));
}

const whole = ({ title, text }: LevelPart): string => `${title}\n${text}`;

/** What tells each level, from the surest sign down. A game can hold one level or title many times. */
function signsOf(levels: readonly LevelPart[]): string[][] {
  const all = [levels.map(whole), levels.map(({ text }) => text), levels.map(({ title }) => title)];
  const signs = all.map(counted);
  return levels.map((_, index) => signs.map((each) => defined(each[index])));
}

/** Gives each level the key of the known one that it is, or else a key of its own. */
function keyedLike(known: Keyed, levels: readonly LevelPart[]): Keyed {
  const origins = identify(signsOf(known.map(([, part]) => part)), signsOf(levels), {
    keys: [0, 1, 2].map((sign) => (signs) => defined(signs[sign])),
  });
  const taken = new Set(known.map(([key]) => key));
  return levels.map((part, index) => {
    const origin = origins[index];
    if (origin !== undefined) return [defined(known[origin])[0], part];
    let key = `new-${hashText(whole(part))}`;
    while (taken.has(key)) key += '+';
    taken.add(key);
    return [key, part];
  });
}

function partsOf({ author }: Campaign, levels: Keyed): Parts {
  return new Map<string, Part>([
    ['author', { author }],
    ['order', { keys: levels.map(([key]) => key) }],
    ...levels.map(([key, part]) => [`level ${key}`, part] as const),
  ]);
}

/** Removing levels, or adding them at the end, is no change of order. */
const ORDER: FieldRule = {
  join(mine, theirs, base) {
    const [other, shared] = [theirs, base?.value ?? theirs] as [string[], string[]];
    const unmoved = new Set([...shared.filter((key) => other.includes(key)), ...other]);
    if (isSameData([...unmoved], other)) return { value: mine };
    return { value: [...new Set([...other, ...(mine as string[])])] };
  },
};

function build(mine: Campaign, parts: Parts): Campaign | undefined {
  const built = new Campaign(mine.key, parts.get('author')?.author as string);
  const levels = new Map(partsOfType<LevelPart>(parts, 'level'));
  for (const key of new Set([...(parts.get('order')?.keys as string[]), ...levels.keys()])) {
    const part = levels.get(key);
    if (!part) continue;
    const level = levelIn(part.text);
    if (!level) return undefined;
    level.runs = runsIn(part);
    built.insert({ id: built.nextId, title: part.title, level });
  }
  return built;
}

function ruleFor(key: string, field: string): FieldRule | undefined {
  if (isRunField(field)) return RUN;
  return key === 'order' ? ORDER : field === 'text' ? BOARD : undefined;
}

function describe(edits: readonly PartEdit[], own: Parts): CampaignPhrase {
  const { key, field, from, to } = defined(edits[0]);
  if (key === 'order') {
    const titles = (to as string[]).map((each) => own.get(`level ${each}`)?.title);
    return { code: 'order', titles: titles.filter((title) => typeof title === 'string') };
  }
  if (key === 'author') return { code: 'author', author: to as string };
  if (field === 'title') return { code: 'renamed', title: to as string };
  const { title = '' } = (own.get(key) ?? to ?? {}) as Partial<LevelPart>;
  if (isRunField(field)) return { ...describeRuns(edits), title };
  if (to === undefined) return { code: 'removed', title };
  return { code: from === undefined ? 'added' : 'edited', title };
}

function alignTo(mine: Campaign): Alignment<Campaign, CampaignPhrase> {
  const ownLevels: Keyed = levelsOf(mine).map((part, at) => [String(mine.levels[at]?.id), part]);
  const own = partsOf(mine, ownLevels);
  return {
    own,
    align(theirs, base) {
      const shared = base ? keyedLike(ownLevels, levelsOf(base.state)) : [];
      const onlyOwn = ownLevels.filter(([key]) => !shared.some(([other]) => other === key));
      return {
        theirs: partsOf(theirs, keyedLike([...onlyOwn, ...shared], levelsOf(theirs))),
        base: base ? partsOf(base.state, shared) : new Map(),
      };
    },
    landmarks: (parts) => [...parts.keys()].filter((key) => splitKey(key)[0] === 'level'),
    build: (parts) => build(mine, parts),
    ruleFor,
    group: (edits) => groupLists(edits, (edit) => (isRunField(edit.field) ? edit.key : edit)),
    describe: (edits) => describe(edits, own),
    count: (edits) =>
      edits.filter(({ key, field, to }) => key.startsWith('level ') && !isRunField(field) && to)
        .length,
  };
}

function replace(campaign: Campaign, next: Campaign): CampaignChange[] {
  if (writeCampaign(campaign, '') === writeCampaign(next, '')) return [];
  return [
    { type: 'author', author: next.author },
    ...campaign.levels.map(({ id }): CampaignChange => ({ type: 'remove', id })),
    ...next.levels.map(({ title, level }, index): CampaignChange => {
      return { type: 'insert', id: campaign.nextId + index, index, title, chunks: snapshot(level) };
    }),
  ];
}

export const campaignParts: PartsType<Campaign, CampaignChange, CampaignPhrase> = {
  alignTo,
  replace,
  // Every copy of a game has its key, and no other game does.
  features: ({ key }) => [key],
  summarise: ({ levels, author }) => ({ code: 'game', levels: levels.length, author }),
  picture: ({ levels }) => defined(levelParts.picture?.(levels[0]?.level ?? new Level(1, 1))),
};
