import { tidyName } from '../../text/names';

/** The lines of the text file: fields between bars, after a key or not. */

const NUMBER = /^[-+]?\d{1,9}(\.\d{1,9})?$/;

export type FieldValue = string | number | undefined;

/** Splits at the bars that no backslash protects. */
export function splitFields(text: string): string[] {
  const fields: string[] = [];
  let field = '';
  for (const [token] of text.matchAll(/\\[\\|:]|[\\|]|[^\\|]+/g)) {
    if (token === '|') {
      fields.push(field);
      field = '';
    } else {
      field += /^\\[\\|:]$/.test(token) ? token.slice(1) : token;
    }
  }
  return [...fields, field].map(tidyName);
}

/** Joins fields with bars, dropping the empty ones at the end. */
export function joinFields(values: readonly FieldValue[]): string {
  const texts = values.map((value) => String(value ?? '').replace(/[\\|]/g, '\\$&'));
  return texts.slice(0, texts.findLastIndex(Boolean) + 1).join(' | ');
}

/** The key is in lower case, and empty when the line has none. */
export function splitKey(text: string): { readonly key: string; readonly value: string } {
  const colon = text.indexOf(':');
  return {
    key: text.slice(0, Math.max(colon, 0)).trim().toLowerCase(),
    value: text.slice(colon + 1).trim(),
  };
}

/** A field such as "club North", as its label and its value. */
export function splitLabel(field: string): [label: string, value: string] {
  const [label = ''] = field.split(/\s/, 1);
  return [label.toLowerCase(), field.slice(label.length).trim()];
}

export function labelled(label: string, value: FieldValue): string[] {
  return value === undefined ? [] : [`${label} ${value}`];
}

export function wordsIn(fields: readonly string[]): string[] {
  return (
    fields
      .join(' | ')
      .toLowerCase()
      .match(/[^\s,]+/g) ?? []
  );
}

export function toNumber(text = ''): number {
  return NUMBER.test(text) ? Number(text) : NaN;
}

/** "round 3" is round 2, from 0. */
export function roundIn(text: string): number | undefined {
  const round = Number(/^round\s+(\d{1,9})$/i.exec(text)?.[1]) - 1;
  return round >= 0 ? round : undefined;
}
