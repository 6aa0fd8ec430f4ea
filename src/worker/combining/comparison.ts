import {
  combine,
  editsOf,
  itemsOf,
  withEdits,
  type Choice,
  type Combined,
  type Item,
} from '../../domain/combining/combination';
import { differences } from '../../domain/combining/differences';
import type { Alignment, PictureArea, Picture } from '../../domain/combining/parts';
import {
  countingOnce,
  tryVersion,
  withDoubts,
  withNoVersion,
  type Closest,
} from '../../domain/combining/shared-version';
import { LIMITS } from '../../domain/constants';
import { defined } from '../../domain/defined';
import type { Report } from '../../domain/result';
import { normalise } from '../../domain/text/lines';
import { attempt, isOfStorage, Refusal } from '../problems';
import type { AnyDocumentType, AnyPartsType } from '../registry';
import { wholeTextOf, type Content } from '../storage/content';
import { isShared } from '../storage/record';
import { listVersions, loadVersion } from '../storage/versions';

/** With its reader, which judges whether a combination is valid. */
export interface OwnContent extends Content {
  readonly type: AnyDocumentType;
}

/** So many items are marked on a board. */
const MOST_AREAS = 200;

export interface ItemView {
  readonly isConflict: boolean;
  /** The user's own side, in a conflict or where something of theirs would be replaced. */
  readonly mine: Report | undefined;
  /** `source` is the index of the document that offers it. */
  readonly offers: readonly { readonly source: number; readonly phrase: Report }[];
}

/** How much differs: the kind's main things, such as results, and other items. */
export interface Amount {
  readonly main: number;
  readonly others: number;
}

/** What the user has chosen, by item. Any other is taken or, if it is a conflict, open. */
export interface Answers {
  readonly choices: Readonly<Record<number, Choice>>;
  /** The answer to every conflict that has none of its own. */
  readonly conflicts?: Choice | undefined;
}

export interface MarkedBoard {
  readonly picture: Picture;
  /** By item. */
  readonly areas: readonly (PictureArea | undefined)[];
}

function replaces(item: Item): boolean {
  return item.some(({ mine, offers }) => mine !== undefined && offers[0]?.value !== undefined);
}

/** Each copy against the closest version that the document has shared. One is in memory at a time. */
export async function closestVersions(
  id: string,
  alignment: Alignment<unknown>,
  copies: readonly unknown[],
): Promise<Closest[]> {
  let closest = copies.map((state, source) => withNoVersion(alignment, state, source));
  for (const version of (await listVersions(id)).filter(isShared)) {
    if (closest.every(({ distance }) => distance === 0)) break;
    const loaded = await attempt(() => loadVersion(version));
    if (!loaded.ok && isOfStorage(loaded.problem)) throw new Refusal(loaded.problem);
    if (!loaded.ok) continue;
    const shared = {
      state: loaded.value.state,
      hasOwnIds: !version.isFromFile,
      isReceived: version.reason === 'received',
    };
    closest = closest.map((each) => tryVersion(alignment, copies[each.source], each, shared));
  }
  return closest;
}

/** What differs between the user's document and others, and what a set of answers makes of it. */
export class Comparison {
  private constructor(
    private readonly mine: OwnContent,
    private readonly parts: AnyPartsType,
    private readonly alignment: Alignment<unknown>,
    private readonly items: readonly Item[],
    /** Whether each copy's shared version was found. */
    readonly hasSharedVersions: boolean,
    /** Whether a copy lacks something that an earlier file brought. */
    readonly isInDoubt = false,
  ) {}

  static async withCopies(
    id: string,
    mine: OwnContent,
    parts: AnyPartsType,
    copies: readonly unknown[],
  ): Promise<Comparison> {
    const alignment = parts.alignTo(mine.state);
    const closest = (await closestVersions(id, alignment, copies)).map(withDoubts);
    const found = differences(alignment.own, countingOnce(alignment, closest), alignment);
    const hasShared = closest.every(({ distance }) => distance < Infinity);
    const isInDoubt = closest.some((copy) => copy.isInDoubt);
    return new Comparison(mine, parts, alignment, itemsOf(alignment, found), hasShared, isInDoubt);
  }

  /** Everything that going back to `earlier` would change. Nothing is joined, and nothing conflicts. */
  static withEarlier(mine: OwnContent, parts: AnyPartsType, earlier: unknown): Comparison {
    const alignment = parts.alignTo(mine.state);
    const aligned = alignment.align(earlier, { state: mine.state, hasOwnIds: true });
    const found = differences(alignment.own, [{ ...aligned, source: 0, rivals: [] }], {});
    return new Comparison(mine, parts, alignment, itemsOf(alignment, found), true);
  }

  get size(): number {
    return this.items.length;
  }

  /** They are the first items. */
  get conflicts(): number {
    return this.items.findLastIndex(([{ isConflict }]) => isConflict) + 1;
  }

  amount(): Amount {
    const counts = this.items.map((item) => this.alignment.count(editsOf(item, 0)));
    const main = counts.reduce((sum, count) => sum + count, 0);
    return { main, others: counts.filter((count) => count === 0).length };
  }

  views(start: number, count: number): ItemView[] {
    return this.items.slice(start, start + count).map((item) => ({
      isConflict: item[0].isConflict,
      mine:
        item[0].isConflict || replaces(item)
          ? this.alignment.describe(editsOf(item, 'mine'))
          : undefined,
      offers: item[0].offers.map(({ source }, choice) => ({
        source,
        phrase: this.alignment.describe(editsOf(item, choice)),
      })),
    }));
  }

  /** The board as the answers would leave it, where the kind has one. */
  marked(answers: Answers): MarkedBoard | undefined {
    const { alignment, items } = this;
    if (!alignment.draw) return undefined;
    const choices = this.choicesFor(answers);
    const edits = items.flatMap((item, index) => editsOf(item, defined(choices[index])));
    const keys = items.slice(0, MOST_AREAS).map((item) => item.map(({ key }) => key));
    const { picture, areas } = alignment.draw(withEdits(alignment.own, edits), keys);
    return { picture: { ...picture, palette: this.parts.palette ?? {} }, areas };
  }

  isSettled({ choices, conflicts }: Answers): boolean {
    return (
      conflicts !== undefined ||
      this.items.every(([{ isConflict }], index) => !isConflict || index in choices)
    );
  }

  /** An open conflict stays as the user has it. */
  outcome(answers: Answers): Combined<unknown> {
    const { type } = this.mine;
    // Whatever the app builds, it can open again: the reader holds every rule and limit.
    const isValid = (state: unknown): boolean => {
      const text = wholeTextOf({ type, state }, 'Recreo');
      return new Blob([text]).size <= LIMITS.fileBytes && type.read(normalise(text)).ok;
    };
    return combine(this.alignment, this.items, this.choicesFor(answers), isValid);
  }

  private choicesFor({ choices, conflicts = 'mine' }: Answers): Choice[] {
    return this.items.map(
      ([{ isConflict }], index) => choices[index] ?? (isConflict ? conflicts : 0),
    );
  }
}
