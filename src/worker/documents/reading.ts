import { KINDS, LIMITS, type Kind } from '../../domain/constants';
import type { Report } from '../../domain/result';
import { excerpt, firstLines } from '../../domain/text/lines';
import type { Content } from './content';
import { decode } from './decode';
import { Refusal, unwrap } from './problems';
import { documentTypeOf } from './registry';
import { fitTitle } from './titles';

/** A document that has just been made or read, and is not stored yet. */
export interface Draft {
  readonly kind: Kind;
  readonly title: string;
  readonly content: Content;
  readonly notices: readonly Report[];
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new Refusal({ code: 'file-unreadable' }, error);
  }
}

async function kindOf(text: string): Promise<Kind> {
  const [first] = firstLines(text, 1);
  if (!first) throw new Refusal({ code: 'file-empty' });
  if (text.slice(0, 1_000).includes('\0')) throw new Refusal({ code: 'file-not-text' });
  const verdicts = (await Promise.all(KINDS.map(documentTypeOf))).map((type) =>
    type.recognise(text),
  );
  const kind = KINDS[verdicts.indexOf('certain')] ?? KINDS[verdicts.indexOf('likely')];
  if (kind) return kind;
  throw new Refusal({ code: 'file-unknown', line: first.number, found: excerpt(first.text) });
}

/** Reads normalised text. `title` serves when the text has none inside. */
export async function readText(text: string, title: string, knownKind?: Kind): Promise<Draft> {
  const kind = knownKind ?? (await kindOf(text));
  const type = await documentTypeOf(kind);
  const { state, notices, title: ownTitle = '' } = unwrap(kind, type.read(text));
  return { kind, title: fitTitle(ownTitle || title), content: { type, state }, notices };
}

export async function readFile(file: File): Promise<Draft> {
  if (file.size > LIMITS.fileBytes) throw new Refusal({ code: 'file-too-large' });
  return readText(decode(await bytesOf(file)), file.name.replace(/\.\w{1,5}$/, ''));
}
