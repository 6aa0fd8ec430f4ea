import { defined } from '../../domain/defined';
import type { Arrow, Box, Drawing, Tint } from '../../domain/structures/drawing/drawing';
import { MOST_PICTURED } from '../../domain/structures/constants';
import type { InParts } from '../../domain/structures/drawing/builder';
import { route } from './route';

/** Arrows bow round other boxes only in a drawing this small: a larger one is at rest. */
const MOST_BOWED = 500;
const LINES_A_PART = 2_000;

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
  index: ['transparent', 'transparent'],
  frame: ['#d9d6e6', '#55526b'],
  weight: ['#ffffff', 'transparent'],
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
  scarlet: ['#ff9b8f', '#b3261e'],
  black: ['#232136', '#232136'],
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
  if (tint === 'black') attributes.push('fontcolor="#ffffff"');
  if (role === 'index') attributes.push('fontsize=10');
  if (emphasis) attributes.push(`penwidth=${emphasis === 'involved' ? 1.5 : 3}`);
  return `  ${id} [${attributes.join(' ')}]\n`;
}

function arrowLine(arrow: Arrow, course: string | undefined): string {
  const { from, to, name, role, isChanged, standing, turn = '' } = arrow;
  const attributes = [
    `class="${[name, role, standing, isChanged && 'changed'].filter(Boolean).join(' ')}"`,
  ];
  if (course)
    attributes.push(`id=${from}_${name}${turn} pos="${role === 'line' ? course : `e,${course}`}"`);
  if (role === 'line') attributes.push('dir=none');
  if (role === 'back' || role === 'parent' || standing === 'rejected')
    attributes.push('style=dashed');
  if (isChanged) attributes.push(`color="${HIGHLIGHT}" penwidth=2`);
  else if (standing === 'chosen') attributes.push(`color="${TINTS.green[1]}" penwidth=3`);
  return `  ${from} -> ${to} [${attributes.join(' ')}]\n`;
}

/** The drawing in the DOT language, a line at a time. `nop2` is the layout that keeps positions. */
export function* dotLines({ boxes, arrows }: Drawing, caption: string): Generator<string> {
  const font = `fontname="Nunito,Helvetica,Arial,sans-serif" fontsize=13 fontcolor="${INK}"`;
  yield 'digraph {\n';
  yield `  graph [layout=nop2 notranslate=true outputorder=edgesfirst pad=0.25 label="${escape(caption)}" ${font}]\n`;
  yield `  node [shape=box style="rounded,filled" fixedsize=shape margin=0 ${font}]\n`;
  yield '  edge [arrowsize=0.6 color="#55526b"]\n';
  const byId = new Map<string, Box>();
  for (const box of boxes) {
    byId.set(box.id, box);
    yield boxLine(box);
  }
  const obstacles = boxes.length <= MOST_BOWED ? boxes : [];
  for (const arrow of arrows) {
    const [from, to] = [defined(byId.get(arrow.from)), defined(byId.get(arrow.to))];
    // What is too large for a picture leaves its arrows to Graphviz, which halves the file.
    const course = boxes.length <= MOST_PICTURED ? route(arrow, from, to, obstacles) : undefined;
    yield arrowLine(arrow, course?.map(point).join(' '));
  }
  yield '}\n';
}

export function* dotFile(drawing: Drawing, caption: string): InParts<Blob> {
  const parts: Blob[] = [];
  const lines: string[] = [];
  for (const line of dotLines(drawing, caption)) {
    if (lines.push(line) === LINES_A_PART) parts.push(new Blob([lines.splice(0).join('')]));
    yield;
  }
  return new Blob([...parts, lines.join('')]);
}
