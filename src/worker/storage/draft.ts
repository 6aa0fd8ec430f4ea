import type { Kind } from '../../domain/constants';
import type { Loaded } from '../../domain/document-type';
import type { Report } from '../../domain/result';
import { isNameTooLong, tidyName } from '../../domain/text/names';
import { ofTool, type Notice } from '../problems';
import type { AnyStoredType } from '../registry';
import { contentOf, snapshotOf, type Content } from './content';
import type { DeviceValues } from './device';
import { newEntry, type Entry, type NewDocument, type Snapshot } from './record';
import { fitTitle, isDefaultTitle } from './titles';

/** A document that has just been made or read. It is plain data, so it can cross threads. */
export interface Draft extends NewDocument {
  readonly notices: readonly Notice[];
  /** What to remember on the device once it is stored, such as the layout of its sheet. */
  readonly device?: DeviceValues | undefined;
  /** Whether its title was written inside its file. */
  readonly hasOwnTitle?: boolean;
  /** The document of the library that holds exactly the same. */
  readonly same?: Entry | undefined;
}

/** What each snapshot of this thread was made from. A large one takes long to restore. */
const contents = new WeakMap<Snapshot, Content>();

export async function contentOfDraft(draft: Draft): Promise<Content> {
  return contents.get(draft.snapshot) ?? contentOf(draft);
}

/** `otherTitle` serves when the document has none of its own, or only a default one. */
export function draftOf(
  kind: Kind,
  type: AnyStoredType,
  { state, notices, title }: Loaded<unknown, Report>,
  otherTitle: string,
): Draft {
  const hasOwnTitle = !!title && !isDefaultTitle(title);
  const fullTitle = tidyName(hasOwnTitle ? title : otherTitle);
  const shortened: Notice[] = isNameTooLong(fullTitle) ? [{ code: 'title-shortened' }] : [];
  const snapshot = snapshotOf({ type, state });
  contents.set(snapshot, { type, state });
  return {
    entry: newEntry(kind, fitTitle(fullTitle)),
    hasOwnTitle,
    snapshot,
    notices: [...shortened, ...notices.map((notice) => ofTool(kind, notice))],
  };
}
