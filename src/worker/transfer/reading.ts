import { DOCUMENT_KINDS, LIMITS, type Kind } from '../../domain/constants';
import type { Resemblance } from '../../domain/document-type';
import { readHandIn, type ReceivedHandIn } from '../../domain/hand-in';
import { excerpt, firstLines } from '../../domain/text/lines';
import { attempt, Refusal, unwrap, type Notice } from '../problems';
import { documentTypeOf } from '../registry';
import { draftOf, type Draft } from '../storage/draft';
import { decodeFile } from './decode';
import type { LayersAnswers, LayersQuestion } from './layers';
import { openIfMap, skipIfBesideMap, type OtherFiles } from './maps';
import {
  candidatesIn,
  candidatesInText,
  readTable,
  type Candidate,
  type ColumnsAnswers,
  type ColumnsQuestion,
} from './tables';

/** What a file leaves in doubt. `islands/questions` has a dialog for each. */
export type FileQuestion = ColumnsQuestion | LayersQuestion;

/** The user's answers to a question so far. Until they are final, the reply is the question again. */
export interface QuestionReply {
  readonly answers: ColumnsAnswers & LayersAnswers;
  readonly isFinal: boolean;
}

/** A file that has been recognised, and can be read again with each reply. */
export type OpenedFile = (reply?: QuestionReply) => Promise<Draft | ReceivedHandIn | FileQuestion>;

const PNG = '\u0089PNG';
const ZIP = 'PK\u0003\u0004';
/** The container of `.xls`, and of any workbook that has a password. */
const OLD_OFFICE = '\u00D0\u00CF\u0011\u00E0';

async function kindOf(text: string, resemblance: Resemblance): Promise<Kind | undefined> {
  const types = await Promise.all(DOCUMENT_KINDS.map(documentTypeOf));
  return DOCUMENT_KINDS[types.findIndex((type) => type.recognise(text) === resemblance)];
}

async function readAs(kind: Kind, text: string, title: string): Promise<Draft> {
  const type = await documentTypeOf(kind);
  return draftOf(kind, type, unwrap(kind, type.read(text)), title);
}

function asTable([best, ...others]: readonly Candidate[], title: string): OpenedFile | undefined {
  return best && ((reply) => readTable([best, ...others], title, reply));
}

/** Our own formats go first, then tables. `title` serves when the text has none inside. */
export async function openText(text: string, title: string): Promise<OpenedFile> {
  const [first] = firstLines(text, 1);
  if (!first) throw new Refusal({ code: 'file-empty' });
  if (text.slice(0, 1_000).includes('\0')) throw new Refusal({ code: 'file-not-text' });
  const handIn = readHandIn(text, title);
  if (handIn && 'code' in handIn) throw new Refusal(handIn);
  if (handIn) return () => Promise.resolve(handIn);

  const certain = await kindOf(text, 'certain');
  if (certain) return () => readAs(certain, text, title);
  const likely = await kindOf(text, 'likely');
  const read = likely && (await attempt(() => readAs(likely, text, title)));
  if (read?.ok) return () => Promise.resolve(read.value);

  const candidates = await candidatesInText(text);
  const fit = candidates[0]?.guess.fit;
  // A damaged file of our own is refused with its line, unless it is plainly a table.
  if (read && fit !== 'certain' && fit !== 'likely') throw new Refusal(read.problem);
  const table = fit !== 'no' && asTable(candidates, title);
  if (table) return table;
  throw new Refusal({ code: 'file-unknown', line: first.number, found: excerpt(first.text) });
}

export async function openFile(file: File, others: OtherFiles = () => []): Promise<OpenedFile> {
  if (file.size > LIMITS.fileBytes) throw new Refusal({ code: 'file-too-large' });
  const title = file.name.replace(/\.\w{1,7}$/, '');
  const signature = String.fromCharCode(...new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  if (signature === OLD_OFFICE) throw new Refusal({ code: 'workbook-other', format: 'xls' });
  if (signature === PNG) await skipIfBesideMap(others);
  if (signature === ZIP) {
    const sheets = await (await import('./workbook')).readWorkbook(file);
    const table = asTable(await candidatesIn(sheets), title);
    if (!table) throw new Refusal({ code: 'file-empty' });
    return table;
  }

  const { text, encoding } = await decodeFile(file);
  const opened = (await openIfMap(text, title, others)) ?? (await openText(text, title));
  const notices: Notice[] = encoding === 'utf-8' ? [] : [{ code: 'not-utf-8', encoding }];
  return async (reply) => {
    const read = await opened(reply);
    return 'entry' in read ? { ...read, notices: [...notices, ...read.notices] } : read;
  };
}
