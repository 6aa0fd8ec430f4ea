import { DOCUMENT_KINDS, type Kind } from './constants';
import { readHeader, writeHeader } from './text/header';
import { contentLines } from './text/lines';
import { tidyName } from './text/names';

const FORMAT = 'hand-in';
const VERSION = 1;

/** A pupil's answer to a document that a teacher shared, such as a run of a level. */
export interface HandIn {
  readonly kind: Kind;
  /** One of the `handInKeys` of the document that it answers. */
  readonly key: string;
  readonly name: string;
  /** The moves, in the tool's own words. It holds no result: the tool replays it. */
  readonly payload: readonly string[];
}

/** A hand-in as it was read. One that is not whole still reaches its tool, which lists it. */
export interface ReceivedHandIn extends Omit<HandIn, 'kind'> {
  /** Undefined if it is cut off before it says. */
  readonly kind: Kind | undefined;
  readonly fileName: string;
  readonly isWhole: boolean;
}

export type HandInProblem =
  | { readonly code: 'hand-in-damaged'; readonly line: number }
  | { readonly code: 'hand-in-newer'; readonly line: number };

export function writeHandIn({ kind, key, name, payload }: HandIn): string {
  const head = [writeHeader(FORMAT, VERSION), `for: ${kind} ${key}`, `name: ${name}`];
  return [...head, '', ...payload, 'end', ''].join('\n');
}

/** Undefined for a text of another format. */
export function readHandIn(
  text: string,
  fileName: string,
): ReceivedHandIn | HandInProblem | undefined {
  const lines = contentLines(text);
  const header = lines.next().value;
  const version = header && readHeader(header.text, FORMAT);
  if (!version) return undefined;
  if (version > VERSION) return { code: 'hand-in-newer', line: header.number };

  const [addressLine, nameLine, ...rest] = lines;
  const [, named, key] = /^for\s*:\s*(\S+)\s+(\S+)$/i.exec(addressLine?.text ?? '') ?? [];
  const kind = DOCUMENT_KINDS.find((known) => known === named);
  if (!kind || !key) {
    if (addressLine && nameLine) return { code: 'hand-in-damaged', line: addressLine.number };
    return { kind: undefined, key: '', name: '', payload: [], fileName, isWhole: false };
  }
  const name = /^name\s*:(.+)$/i.exec(nameLine?.text ?? '')?.[1];
  const payload = rest.map((line) => line.text);
  const hasEnd = payload.at(-1)?.toLowerCase() === 'end';
  return {
    kind,
    key,
    name: tidyName(name ?? ''),
    payload: hasEnd ? payload.slice(0, -1) : payload,
    fileName,
    isWhole: hasEnd && name !== undefined,
  };
}
