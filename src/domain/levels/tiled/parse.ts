import { parseXml, XmlError } from '@rgrove/parse-xml';
import { parse as parseJson, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { defined } from '../../defined';
import { countLineBreaks, excerpt } from '../../text/lines';
import { MapRefusal } from './problems';
import { fromXml } from './xml';

function syntaxRefusal(text: string, offset: number): MapRefusal {
  const [rest = ''] = text.slice(offset, offset + 200).split('\n', 1);
  const line = 1 + countLineBreaks(text, 0, offset);
  return new MapRefusal({ code: 'map-syntax', line, found: excerpt(rest.trim()) });
}

function readXml(text: string): unknown {
  if (!/<\/(map|tileset|template)\s*>|<tileset[^<]*\/>\s*$/.test(text.slice(-1_000)))
    throw new MapRefusal({ code: 'map-cut-off' });
  const trimmed = text.trimStart();
  try {
    return fromXml(defined(parseXml(trimmed).root ?? undefined));
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    if (/<map\s/.test(text) && !text.includes('</map'))
      throw new MapRefusal({ code: 'map-cut-off' });
    throw syntaxRefusal(text, text.length - trimmed.length + error.pos);
  }
}

function readJson(text: string): unknown {
  if (!text.includes('}', text.length - 1_000)) throw new MapRefusal({ code: 'map-cut-off' });
  const errors: ParseError[] = [];
  const value: unknown = parseJson(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!error) return value;
  const isAtEnd = error.offset + error.length >= text.length;
  throw isAtEnd ? new MapRefusal({ code: 'map-cut-off' }) : syntaxRefusal(text, error.offset);
}

/** Reads one of Tiled's files, in XML or in JSON. */
export function parseTiled<Value>(schema: v.GenericSchema<unknown, Value>, source: string): Value {
  // Neither format has a place for the non-breaking spaces that editors leave at the ends of lines.
  const text = source.replace(/\u00A0(?=[ \t\u00A0]{0,80}(\n|$))/g, ' ').trimEnd();
  try {
    const value = /^\s*</.test(text) ? readXml(text) : readJson(text);
    const checked = v.safeParse(schema, value, { abortEarly: true });
    if (checked.success) return checked.output;
    const field = excerpt(v.getDotPath(checked.issues[0]) ?? '');
    throw new MapRefusal({ code: 'map-bad-field', field });
  } catch (error) {
    // Groups within groups, deeper than the stack. Firefox has an error of its own for that.
    if (error instanceof Error && ['RangeError', 'InternalError'].includes(error.name))
      throw new MapRefusal({ code: 'map-expands' }, error);
    throw error;
  }
}
