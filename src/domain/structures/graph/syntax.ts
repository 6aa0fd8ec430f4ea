/** A graph's keys are its edges, as `A-B 4` or `A>B 4`, and its lone vertices. */
import { LONGEST_WORD, plainText, type BenchKey, type KeySyntax } from '../keys';
import type { Edge } from './graph';

export interface TypedEdge {
  readonly from: BenchKey;
  readonly to?: BenchKey;
  readonly weight?: number;
  readonly isDirected: boolean;
}

const NAME = String.raw`[\p{L}\d][\p{L}\p{M}\d_]{0,${LONGEST_WORD - 1}}`;
const WEIGHT = String.raw`-?\d{1,9}`;
const LINK = String.raw`\s*(-*>|→|--?)\s*`;
// A number is a weight unless another edge starts with it.
const EDGE = String.raw`(${NAME})${LINK}(${NAME})(?:(?:\s*[:=(]\s*|\s+)(${WEIGHT})\)?(?!\d|${LINK}${NAME}))?(?:\s+|$)`;
const NEXT_EDGE = new RegExp(EDGE, 'guy');
const IN_COLUMNS = new RegExp(String.raw`^(${NAME})(?:\s+(${NAME})(?:\s+(${WEIGHT}))?)?$`, 'u');

export function vertexKey(name: BenchKey): BenchKey {
  return /^\d{1,15}$/.test(String(name)) ? Number(name) : name;
}

function write({ from, to, weight, isDirected }: TypedEdge): string {
  if (to === undefined) return String(from);
  return `${from}${isDirected ? '>' : '-'}${to}${weight === undefined ? '' : ` ${weight}`}`;
}

export function writeEdge({ from, to, weight, isDirected }: Edge): string {
  return write({ from: from.key, to: to.key, weight, isDirected });
}

/** The edges in a piece of text with no commas, or nothing if it holds anything else. */
export function readEdges(text: string): TypedEdge[] | undefined {
  const edgeOf = (from = '', link = '', to?: string, weight?: string): TypedEdge => ({
    from: vertexKey(from),
    to: to === undefined ? to : vertexKey(to),
    weight: weight === undefined ? weight : Number(weight) + 0,
    isDirected: /[>→]/.test(link),
  });
  const columns = IN_COLUMNS.exec(text);
  const matches = [...text.matchAll(NEXT_EDGE)];
  const isAllEdges = matches.map(([all]) => all).join('') === text;
  const edges = isAllEdges
    ? matches.map(([, from, link, to, weight]) => edgeOf(from, link, to, weight))
    : columns && [edgeOf(columns[1], '', columns[2], columns[3])];
  return edges?.every(({ from, to }) => from !== to) ? edges : undefined;
}

export const EDGE_SYNTAX: KeySyntax = {
  expected: [
    'an edge between two different vertices, with a whole weight or none, as in A-B 4 or A>B',
    'una arista entre dos vértices distintos, con un peso entero o sin él, como A-B 4 o A>B',
  ],
  sample: 'A-B 4, B-C 2',
  read(typed) {
    const text = plainText(typed);
    // Refuse a decimal comma or a CSV row, which would otherwise be read as lone vertices.
    const glued = /\d,\d+\s*(?=$|[,;\n])|(?<=^|[;\n]\s*)[\p{L}\d]+,[\p{L}\d]+,-?\d+/u.exec(text);
    if (glued) return { wrong: glued[0].trim() };
    const keys: BenchKey[] = [];
    for (const part of text.split(/[,;\n]/)) {
      const edges = readEdges(part.trim());
      if (!edges) return { wrong: part.trim() };
      for (const edge of edges) keys.push(write(edge));
    }
    return keys;
  },
  write: (keys) => keys.join(', '),
  /** A tree on two thirds as many vertices, and then edges across it. Every edge goes to a later vertex. */
  fromNumbers(numbers) {
    const vertices = Math.max(2, Math.ceil((2 * numbers.length) / 3));
    const name = (index: number): BenchKey =>
      vertices <= 26 ? String.fromCharCode(65 + index) : index + 1;
    return numbers.map((number, turn) => {
      const to = 1 + (turn % (vertices - 1));
      const from = Math.max(0, to - 1 - (turn < vertices - 1 ? number % 2 : 2));
      return write({ from: name(from), to: name(to), weight: 1 + (number % 9), isDirected: false });
    });
  },
};
