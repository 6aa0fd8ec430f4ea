import { countLineBreaks, type Line } from '../../text/lines';

export type JsonPath = readonly (string | number)[];

/** A string is matched by its opening quote alone: see `endOfString`. */
const TOKEN = /[{}[\]:,"]|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const SPACE = /[ \t\n\r]*/y;
const IN_STRING = /["\n]|\\(?:["\\/bfnrt]|u[\da-fA-F]{4})?/g;

type Expecting = 'value' | 'key' | 'colon' | 'separator';

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Goes from escape to escape: one pattern for a whole string overflows the stack on a long one. */
function endOfString(text: string, start: number): number | undefined {
  for (let found = matchAt(IN_STRING, text, start + 1); found; found = IN_STRING.exec(text)) {
    if (found[0] === '"') return found.index + 1;
    if (found[0].length === 1) break;
  }
  return undefined;
}

function offsetOf(text: string, target: JsonPath | undefined): number {
  const path: (string | number)[] = [];
  let expecting: Expecting = 'value';
  let previous = '';
  for (let offset = 0; ;) {
    offset += matchAt(SPACE, text, offset)?.[0].length ?? 0;
    const token = matchAt(TOKEN, text, offset)?.[0];
    const end = token === '"' ? endOfString(text, offset) : token && offset + token.length;
    if (!token || !end) return offset;
    const step = path.at(-1);
    const closer = typeof step === 'number' ? ']' : '}';

    if (token === closer && step !== undefined) {
      if (expecting !== 'separator' && previous !== '[' && previous !== '{') return offset;
      path.pop();
      expecting = 'separator';
    } else if (expecting === 'separator' && token === ',' && step !== undefined) {
      if (typeof step === 'number') path[path.length - 1] = step + 1;
      expecting = typeof step === 'number' ? 'value' : 'key';
    } else if (expecting === 'key' && token === '"') {
      path[path.length - 1] = text.slice(offset + 1, end - 1);
      expecting = 'colon';
    } else if (expecting === 'colon' && token === ':') {
      expecting = 'value';
    } else if (expecting === 'value' && !'}]:,'.includes(token)) {
      if (path.length === target?.length && target.every((key, at) => key === path[at]))
        return offset;
      if (token === '[' || token === '{') path.push(token === '[' ? 0 : '');
      expecting = token === '[' ? 'value' : token === '{' ? 'key' : 'separator';
    } else {
      return offset;
    }
    previous = token;
    offset = end;
  }
}

/** The rest of the line from an offset on. */
export function lineAt(text: string, offset: number): Line {
  const number = 1 + countLineBreaks(text, 0, offset);
  const end = text.indexOf('\n', offset);
  return { number, text: text.slice(offset, end < 0 ? undefined : end).trim() };
}

/**
 * The rest of the line on which the value at `path` starts or, without a path, on which the syntax
 * breaks. `JSON.parse` tells neither: what it says of a syntax error differs between browsers.
 */
export function lineInJson(text: string, path?: JsonPath): Line {
  return lineAt(text, offsetOf(text, path));
}
