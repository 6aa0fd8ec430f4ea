import { fail, type Result } from '../../domain/result';
import type { CsvStyle, TypedSheet } from '../../domain/tables/sheet';
import { isNameTooLong, tidyName } from '../../domain/text/names';
import { createInside, type InsideService } from '../inside/service';
import { attempt, type Answer, type Problem } from '../problems';
import type { DocumentStatus, Session } from './session';
import { wholeTextOf, type Content } from '../storage/content';
import { checkTitle } from '../storage/titles';
import type { CombiningEdit, GoingBackEdit } from './whole-edits';

/** What the page can ask of one open document. Each has a port of its own. */
export interface DocumentPort<Service> {
  readonly service: Service;
  readonly inside: InsideService;
  undo(): void;
  redo(): void;
  rename(title: string): Promise<Result<void, Problem>>;
  /** Takes the document out of the bin, or stores it again if it was erased. */
  keep(): void;
  /** The status once the writes under way have ended. */
  settled(): Promise<DocumentStatus>;
  /** Tries again to save, then catches up with other tabs. */
  sync(): Promise<void>;
  /** This and `link` keep the version that is sent. */
  export(): Blob;
  /** For rows that the page has worded. */
  csv(rows: TypedSheet['rows'], style: CsvStyle): Promise<string>;
  /** The URL fragment that carries the whole document. */
  link(): Promise<string>;
  /** For a tool that has sent the document in a file of its own. */
  keepAsSent(): void;
  nameVersion(name: string): Answer<void>;
  combine(edit: CombiningEdit): Answer<void>;
  goBack(edit: GoingBackEdit): Answer<void>;
}

/** Few visits make a link, so its code is loaded on demand. */
export async function linkTo(
  content: Content,
  title: string,
  text = wholeTextOf(content, title),
): Promise<string> {
  return (await import('../transfer/link')).writeLink(title, text);
}

export function createPort<Service>(session: Session, service: Service): DocumentPort<Service> {
  const { autosave } = session;

  /** Sending must work when storage does not, so it never waits for the version. */
  function sent<Value>(value: Value): Value {
    void autosave.keepVersion({ reason: 'sent' });
    return value;
  }

  async function nameVersion(typed: string): Answer<void> {
    const name = tidyName(typed);
    if (!name || isNameTooLong(name)) return fail({ code: 'version-name-invalid' });
    return autosave.keepVersion({ reason: 'named', name });
  }

  return {
    service,
    inside: createInside(autosave.entry.kind, session, service),
    undo: () => session.undo(),
    redo: () => session.redo(),
    rename: (title) => attempt(() => autosave.rename(checkTitle(title))),
    keep: () => autosave.keep(),
    settled: () => autosave.settled().then(() => session.status()),
    sync: () => autosave.save().then(() => autosave.follow()),
    export: () => sent(new Blob([session.text()], { type: 'text/plain' })),
    link() {
      const { content, title } = session;
      return sent(linkTo(content, title, content.type.writeShared?.(content.state, title)));
    },
    keepAsSent: () => sent(undefined),
    nameVersion,
    combine: (edit) =>
      attempt(async () => (await import('./whole-edits')).combineInto(session, edit)),
    goBack: (edit) => attempt(async () => (await import('./whole-edits')).goBackTo(session, edit)),
    csv: async (rows, { hasDecimalComma }) =>
      (await import('../../domain/tables/sheet')).writeCsv(rows, hasDecimalComma),
  };
}
