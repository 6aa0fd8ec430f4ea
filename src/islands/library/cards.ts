import { createEffect, createSignal, type Accessor } from 'solid-js';
import { partWordsOf } from '../../i18n/registry';
import type { Picture } from '../../domain/combining/parts';
import type { DocumentRecord } from '../../worker/storage/record';
import type { CombiningWorker } from '../combining/worker';

const AT_A_TIME = 12;

/** What tells a document apart, in the page's language. */
export interface WordedCard {
  readonly revision: number;
  readonly text: string | undefined;
  readonly picture: Picture | undefined;
}

/** The cards of the listed documents, by id. They arrive a few at a time, from the top. */
export function createCards(
  worker: CombiningWorker,
  listed: Accessor<readonly DocumentRecord[]>,
): Accessor<Partial<Record<string, WordedCard>>> {
  const [cards, setCards] = createSignal<Partial<Record<string, WordedCard>>>({});
  let isAsking = false;

  async function ask(records: readonly DocumentRecord[]): Promise<void> {
    isAsking = true;
    const answer = await worker.run((api) => api.cards(records));
    const worded: Record<string, WordedCard> = {};
    for (const [index, { id, kind, revision }] of records.entries()) {
      // Ignore a storage failure here: the list already reports it.
      const { phrase, picture } = (answer.ok ? answer.value[index] : undefined) ?? {};
      worded[id] = { revision, picture, text: phrase && (await partWordsOf(kind))?.say(phrase) };
    }
    isAsking = false;
    setCards((known) => ({ ...known, ...worded }));
  }

  createEffect(() => {
    const known = cards();
    const due = listed().filter(({ id, revision }) => known[id]?.revision !== revision);
    if (due.length > 0 && !isAsking) void ask(due.slice(0, AT_A_TIME));
  });
  return cards;
}
