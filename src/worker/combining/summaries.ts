/**
 * A small summary of each document: its card in the library, and what a new file is compared with.
 * It is made when it is needed and kept until the document changes, so an edit costs nothing.
 */
import * as v from 'valibot';
import type { Kind } from '../../domain/constants';
import { sketchOf } from '../../domain/combining/resemblance';
import type { Report } from '../../domain/result';
import { hashText } from '../../domain/text/hash';
import { attempt } from '../problems';
import { partsTypeOf, type AnyPartsType } from '../registry';
import { loadIfReadable, wholeTextOf, type Content } from '../storage/content';
import { transact } from '../storage/database';
import { stampOf, type DocumentRecord } from '../storage/record';
import type { Picture } from '../../domain/combining/parts';

/** Raise it when a kind's features, phrases or pictures change. */
const FORMAT = 1;

export interface LibraryCard {
  readonly phrase?: Report | undefined;
  readonly picture?: Picture | undefined;
}

export interface Summary {
  readonly format: typeof FORMAT;
  readonly sketch: readonly number[];
  /** The hashes of the texts that the document is sent as. */
  readonly hashes: readonly number[];
  readonly card: LibraryCard;
}

const summarySchema: v.GenericSchema<Summary & { stamp: string }> = v.object({
  format: v.literal(FORMAT),
  stamp: v.string(),
  sketch: v.array(v.number()),
  hashes: v.array(v.number()),
  card: v.custom<LibraryCard>((card) => typeof card === 'object' && card !== null),
});

/** What a file of this document holds, and what a link to it holds, whatever it is called. */
export function textsOf(content: Content): string[] {
  const exported = content.type.write(content.state, '');
  return content.type.writeWhole ? [exported, wholeTextOf(content, '')] : [exported];
}

export function cardOf(parts: AnyPartsType | undefined, state: unknown): LibraryCard {
  const picture = parts?.picture?.(state);
  return {
    phrase: parts?.summarise(state),
    picture: picture && { ...picture, palette: parts?.palette ?? {} },
  };
}

export async function summaryOf(kind: Kind, content: Content): Promise<Summary> {
  const parts = await partsTypeOf(kind);
  return {
    format: FORMAT,
    sketch: sketchOf(parts?.features(content.state) ?? []),
    hashes: textsOf(content).map(hashText),
    card: cardOf(parts, content.state),
  };
}

async function summarise({ id, kind }: DocumentRecord): Promise<Summary> {
  const loaded = await loadIfReadable(id);
  if (!loaded) return { format: FORMAT, sketch: [], hashes: [], card: {} };
  const { record, content } = loaded;
  const summary = { ...(await summaryOf(kind, content)), stamp: stampOf(record) };
  // On a full disk it is made again next time.
  await attempt(() =>
    transact('readwrite', (transaction) =>
      transaction.objectStore('summaries').put(summary, record.id),
    ),
  );
  return summary;
}

/** Opens only the documents that have changed since they were last summarised. */
export async function summariesOf(
  records: readonly DocumentRecord[],
): Promise<[DocumentRecord, Summary][]> {
  const kept = await transact('readonly', (transaction) =>
    Promise.all(records.map(({ id }) => transaction.objectStore('summaries').get(id))),
  );
  const summaries: [DocumentRecord, Summary][] = [];
  for (const [index, record] of records.entries()) {
    const row = kept[index];
    const isFresh = v.is(summarySchema, row) && row.stamp === stampOf(record);
    summaries.push([record, isFresh ? row : await summarise(record)]);
  }
  return summaries;
}
