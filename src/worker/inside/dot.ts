import { defined } from '../../domain/defined';
import type { Arrow, Box, Graph, Tint } from './graph';
import { route } from './route';

/** A larger graph is a whole structure at rest, for export: Graphviz's straight lines will do. */
const MOST_ROUTED = 500;

type Colours = readonly [fill: string, line: string];

// These colour a saved drawing. On the page, the style sheet follows the theme, by class.
const INK = '#232136';
const ROLES: Record<Box['role'], Colours> = {
  item: ['#ffffff', '#55526b'],
  empty: ['#ffffff', '#c3c0d0'],
  header: ['#e9e7f2', '#e9e7f2'],
  handle: ['#e9e7f2', '#55526b'],
  more: ['#ffffff', '#8a86a0'],
  caption: ['transparent', 'transparent'],
};
const TINTS: Record<Tint, Colours> = {
  amber: ['#fdf0c2', '#b8860b'],
  brown: ['#eeddcb', '#9a6436'],
  red: ['#fbdad5', '#cf4434'],
  green: ['#d6f2dc', '#2f9450'],
  blue: ['#d8e8fc', '#3478d4'],
  violet: ['#e7defb', '#805ad5'],
  pink: ['#fbdcec', '#cc4a8e'],
  slate: ['#dfe3ea', '#667085'],
};
const HIGHLIGHT = '#e2590b';

/**
 * Any text as the inside of a quoted label. Graphviz reads backslash escapes and HTML entities
 * there, and XML has no way to write control characters.
 */
function escape(text: string): string {
  return text
    .replace(/[\\"]/g, '\\$&')
    .replace(/&/g, '&amp;')
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}

/** Graphviz's y grows upward. */
function point({ x, y }: { x: number; y: number }): string {
  return `${Math.round(x * 10) / 10},${Math.round(-y * 10) / 10}`;
}

function inches(points: number): string {
  return (points / 72).toFixed(3);
}

function boxLine(box: Box): string {
  const { id, label, detail, role, tint, emphasis } = box;
  const [fill, line] = tint ? TINTS[tint] : ROLES[role];
  const attributes = [
    `id=${id}`,
    `label="${escape(label)}${detail ? `\\n${escape(detail)}` : ''}"`,
    `class="${[role, tint, emphasis].filter(Boolean).join(' ')}"`,
    `pos="${point(box)}" width=${inches(box.width)} height=${inches(box.height)}`,
    `fillcolor="${fill}" color="${emphasis ? HIGHLIGHT : line}"`,
  ];
  if (emphasis) attributes.push(`penwidth=${emphasis === 'involved' ? 1.5 : 3}`);
  return `  ${id} [${attributes.join(' ')}]\n`;
}

function arrowLine(arrow: Arrow, course: string | undefined): string {
  const { from, to, name, role, isChanged } = arrow;
  const attributes = [`class="${name} ${role}${isChanged ? ' changed' : ''}"`];
  if (course) attributes.push(`id=${from}_${name} pos="e,${course}"`);
  if (role === 'back' || role === 'parent') attributes.push('style=dashed');
  if (isChanged) attributes.push(`color="${HIGHLIGHT}" penwidth=2`);
  return `  ${from} -> ${to} [${attributes.join(' ')}]\n`;
}

/** The graph in the DOT language, a line at a time. `nop2` is the layout that keeps positions. */
export function* dotLines({ boxes, arrows }: Graph, caption: string): Generator<string> {
  const font = `fontname="Nunito,Helvetica,Arial,sans-serif" fontsize=13 fontcolor="${INK}"`;
  yield 'digraph {\n';
  yield `  graph [layout=nop2 notranslate=true pad=0.25 label="${escape(caption)}" ${font}]\n`;
  yield `  node [shape=box style="rounded,filled" fixedsize=shape margin=0 ${font}]\n`;
  yield '  edge [arrowsize=0.6 color="#55526b"]\n';
  for (const box of boxes) yield boxLine(box);

  const routed = new Map(boxes.length <= MOST_ROUTED ? boxes.map((box) => [box.id, box]) : []);
  for (const arrow of arrows) {
    const from = routed.get(arrow.from);
    const course = from && route(arrow, from, defined(routed.get(arrow.to)), boxes);
    yield arrowLine(arrow, course?.map(point).join(' '));
  }
  yield '}\n';
}
