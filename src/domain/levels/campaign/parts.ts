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
import type { LevelPhrase } from '../parts/items';
import { levelParts } from '../parts/parts-type';
import { describeRuns, isRunField, RUN, runFields, runsIn, type RunsPhrase } from '../parts/runs';
import { snapshot } from '../stored/snapshot';
import { areAlike, boardPart, Boards, levelIn, textOf } from './boards';
import { Campaign } from './campaign';
import { writeCampaign } from './file';
import type { CampaignChange } from './schema';

export type CampaignPhrase =
  | { readonly code: 'game'; readonly levels: number; readonly author: string }
  | { readonly code: 'author'; readonly author: string }
  | { readonly code: 'order'; readonly titles: readonly string[] }
  | { readonly code: 'board'; readonly title: string; readonly change: LevelPhrase }
  | (RunsPhrase & { readonly title: string })
  | { readonly code: 'added' | 'removed' | 'edited' | 'renamed'; readonly title: string };

/** Its other fields are its runs. */
interface LevelPart extends Part {
  readonly title: string;
  /** The whole board, which a level brings when it is added, and a deletion meets when it is edited. */
  readonly text: string;
}

interface Entry {
  readonly part: LevelPart;
  readonly level: Level;
}

type Keyed = ReadonlyMap<string, Entry>;

function entriesOf({ levels }: Campaign): Entry[] {
  return levels.map(({ title, level }) => ({
    part: { title, text: textOf(level), ...runFields(level.runs) },
    level,
  }));
}

const whole = ({ title, text }: LevelPart): string => `${title}
${text}`;

/** What tells each level, from the surest sign down. A game can hold one level or title many times. */
function withSigns(entries: readonly Entry[]): (Entry & { readonly signs: string[] })[] {
  const parts = entries.map(({ part }) => part);
  const all = [parts.map(whole), parts.map(({ text }) => text), parts.map(({ title }) => title)];
  const signs = all.map(counted);
  return entries.map((entry, at) => ({ ...entry, signs: signs.map((each) => defined(each[at])) }));
}

/** Gives each level the key of the known one that it is, or else a key of its own. */
function keyedLike(
  known: Keyed,
  entries: readonly Entry[],
  isVersionOf: (key: string, entry: Entry) => boolean,
): Keyed {
  const keys = [...known.keys()];
  const origins = identify(withSigns([...known.values()]), withSigns(entries), {
    keys: [0, 1, 2].map((sign) => (entry) => defined(entry.signs[sign])),
    isRenamed: (before, after) => areAlike(before.level, after.level),
  });
  const taken = new Set(keys);
  return new Map(
    entries.map((entry, index) => {
      const origin = keys[origins[index] ?? -1];
      if (origin !== undefined && isVersionOf(origin, entry)) return [origin, entry];
      let key = `new-${hashText(whole(entry.part))}`;
      while (taken.has(key)) key += '+';
      taken.add(key);
      return [key, entry];
    }),
  );
}

function partsOf({ author }: Campaign, levels: Keyed): Map<string, Part> {
  return new Map<string, Part>([
    ['author', { author }],
    ['order', { keys: [...levels.keys()] }],
    ...Array.from(levels, ([key, { part }]) => [`level ${key}`, part] as const),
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

function build(
  mine: Campaign,
  boards: Boards,
  parts: Parts,
  skip: (key: string) => void,
): Campaign | undefined {
  const built = new Campaign(mine.key, parts.get('author')?.author as string);
  const levels = new Map(partsOfType<LevelPart>(parts, 'level'));
  for (const key of new Set([...(parts.get('order')?.keys as string[]), ...levels.keys()])) {
    const part = levels.get(key);
    if (!part) continue;
    const level = boards.has(key) ? boards.build(key, parts, skip) : levelIn(part.text);
    if (!level) return undefined;
    level.runs = runsIn(part);
    built.insert({ id: built.nextId, title: part.title, level });
  }
  return built;
}

function ruleFor(boards: Boards, key: string, field: string): FieldRule | undefined {
  if (boardPart(key)) return boards.ruleFor(key, field);
  if (isRunField(field)) return RUN;
  return key === 'order' ? ORDER : undefined;
}

function group<Edit extends Pick<PartEdit, 'key' | 'field' | 'to'>>(
  boards: Boards,
  edits: readonly Edit[],
): Edit[][] {
  // The parts of a board tell how its text differs.
  const ofGame = edits.filter(({ key, field }) => !boardPart(key) && field !== 'text');
  return [
    ...groupLists(ofGame, (edit) => (isRunField(edit.field) ? edit.key : edit)),
    ...boards.group(edits.filter(({ key }) => boardPart(key))),
  ];
}

function describe(boards: Boards, edits: readonly PartEdit[], own: Parts): CampaignPhrase {
  const { key, field, from, to } = defined(edits[0]);
  const level = boardPart(key)?.level;
  if (level) {
    const { title } = own.get(`level ${level}`) as LevelPart;
    return { code: 'board', title, change: boards.describe(level, edits) };
  }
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
  const ownLevels = new Map(entriesOf(mine).map((each, at) => [String(mine.levels[at]?.id), each]));
  const own = partsOf(mine, ownLevels);
  const boards = new Boards(own);
  return {
    own,
    align(theirs, base) {
      const matches = (key: string, { part }: Entry, field: 'title' | 'text'): boolean =>
        ownLevels.get(key)?.part[field] === part[field];
      // Another's copy may hold a level that the user left out, in the place of one of their own.
      const isOwn = (key: string, entry: Entry): boolean =>
        !base?.isReceived || matches(key, entry, 'title') || matches(key, entry, 'text');
      const shared: Keyed = base ? keyedLike(ownLevels, entriesOf(base.state), isOwn) : new Map();
      const onlyOwn = [...ownLevels].filter(([key]) => !shared.has(key));
      // Two people may each add a "Level 3". Joining those boards would spoil both.
      function isVersionOf(key: string, entry: Entry): boolean {
        if (shared.has(key) || matches(key, entry, 'text')) return true;
        const { level } = defined(ownLevels.get(key));
        return !base && matches(key, entry, 'title') && areAlike(level, entry.level);
      }
      const others = keyedLike(new Map([...onlyOwn, ...shared]), entriesOf(theirs), isVersionOf);
      const aligned = {
        theirs: partsOf(theirs, others),
        base: base ? partsOf(base.state, shared) : new Map<string, Part>(),
      };
      for (const [key, { part, level }] of ownLevels) {
        const [other, earlier] = [others.get(key), shared.get(key)];
        const differs = [other, earlier].some((each) => each && each.part.text !== part.text);
        if (other && (differs || boards.has(key)))
          boards.align(key, [level, other.level, earlier?.level], aligned);
      }
      return aligned;
    },
    landmarks: (parts) => [...parts.keys()].filter((key) => splitKey(key)[0] === 'level'),
    build: (parts, skip) => build(mine, boards, parts, skip),
    ruleFor: (key, field) => ruleFor(boards, key, field),
    // Or a version from before a level was added would seem closer than the one that it grew from.
    editsToAdd: (key, part) => (key.startsWith('level ') ? (part as LevelPart).text.length : 1),
    group: (edits) => group(boards, edits),
    describe: (edits) => describe(boards, edits, own),
    count: (edits) =>
      edits.filter(({ key, field, to }) => key.startsWith('level ') && !field && to).length,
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
