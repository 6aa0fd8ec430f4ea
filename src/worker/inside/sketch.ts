import { nodeId } from '../../domain/structures/steps';
import type { Arrow, Box, Graph, Look, PointerName } from './graph';
import type { Moment } from './moment';

/** A node of the structure, or a name for a box that is not one. */
export type Key = object | string;

export const ONE_LINE = 26;
export const TWO_LINES = 42;

/** Graphviz cannot measure the page's typeface, so widths are estimated, on the generous side. */
function textWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (character > '\u2dff') width += 16;
    else if (/[mwMW@%]/.test(character)) width += 12;
    else if (/[ ilIjtf.,·:'|]/.test(character)) width += 4.5;
    else width += character === character.toLowerCase() ? 7.6 : 9.4;
  }
  return width;
}

/** The width of a box that fits any of these. */
export function widthFor(looks: Iterable<Look>, least = 64): number {
  let width = least;
  for (const { label, detail = '' } of looks) {
    width = Math.max(width, textWidth(label) + 18, textWidth(detail) + 14);
  }
  return 2 * Math.ceil(width / 2);
}

/** Collects a drawing. An arrow can only be made by reading a real pointer. */
export class Sketch {
  private readonly boxes = new Map<string, Box>();
  private readonly arrows: Arrow[] = [];

  /** The prefix keeps two drawings of the same items apart. */
  constructor(
    private readonly moment: Moment,
    private readonly prefix = '',
  ) {}

  box(key: Key, box: Omit<Box, 'id'>): void {
    const id = this.idOf(key);
    this.boxes.set(id, { ...box, id, emphasis: box.emphasis ?? this.emphasisOf(key) });
  }

  /** Draws where `node[field]` points, provided that it is drawn too. */
  pointer<Node extends object>(
    node: Node,
    field: keyof Node & PointerName,
    role: Arrow['role'],
  ): void {
    this.pointerFrom(node, field, node, field, role);
  }

  /** The same, for a pointer that has a box of its own. */
  pointerFrom<Node extends object>(
    key: Key,
    name: PointerName,
    node: Node,
    field: keyof Node,
    role: Arrow['role'] = 'single',
  ): void {
    const target = this.moment.read(node, field);
    if (!target) return;
    const isChanged = this.moment.hasChanged(node, field);
    this.arrows.push({ from: this.idOf(key), to: this.idOf(target), name, role, isChanged });
  }

  graph(): Graph {
    const arrows = this.arrows.filter(({ to }) => this.boxes.has(to));
    return { boxes: [...this.boxes.values()], arrows };
  }

  private idOf(key: Key): string {
    return this.prefix + (typeof key === 'string' ? key : `n${nodeId(key)}`);
  }

  private emphasisOf(key: Key): Box['emphasis'] {
    const { about, beat, position } = this.moment;
    if (typeof key === 'string' || position === 0) return undefined;
    if (key === about[0]) return 'focus';
    const { pointer } = beat ?? {};
    const others = pointer ? [pointer.node, pointer.to] : about;
    return beat && others.includes(key) ? 'involved' : undefined;
  }
}
