import { defined } from '../../defined';
import type { PointerName } from '../constants';
import type { Lesson } from '../playback/lesson';
import type { MarkedState, StateAtStep } from '../playback/state-at-step';
import type { MarkTable } from '../steps';
import type { Arrow, Box, BoxText, Drawing, WindowNote } from './drawing';
import type { Viewpoint } from './window';

/** A node of the structure, or a name for a box that is not one. */
type BoxKey = object | string;

export type TextOf<Item> = (item: Item, state: StateAtStep) => BoxText;

/** A generator that yields often, so that drawing a huge structure does not block the worker. */
export type InParts<Value> = Generator<undefined, Value>;

/** How one structure is drawn and explained. */
export interface Drawer<Marks extends MarkTable = MarkTable> {
  readonly source: object;
  readonly lesson: Lesson<Marks>;
  draw(
    drawing: DrawingBuilder,
    state: MarkedState<Marks>,
    viewpoint: Viewpoint,
  ): WindowNote | InParts<WindowNote>;
  /** The name of a node or an item that a step mentions. */
  nameOf(thing: object, state: StateAtStep): string;
}

/** Type-checks a drawer against its structure's marks, then erases that type for the viewer. */
export function drawerOf<Marks extends MarkTable>(drawer: Drawer<Marks>): Drawer {
  return drawer as unknown as Drawer;
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/** A node's id, given when it is first drawn. It never changes. */
export function nodeId(node: object): number {
  let id = ids.get(node);
  if (id === undefined) ids.set(node, (id = ++lastId));
  return id;
}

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
export function widthFor(texts: Iterable<BoxText>, least = 64, padding = 18): number {
  let width = least;
  for (const { label, detail = '' } of texts) {
    width = Math.max(width, textWidth(label) + padding, textWidth(detail) + padding - 4);
  }
  return 2 * Math.ceil(width / 2);
}

/** How much room the nodes of a drawing take. */
export interface BoxStyle {
  readonly widthFor: (texts: Iterable<BoxText>) => number;
  readonly heightFor: (text: BoxText) => number;
  /** Between two nodes with an arrow between them. */
  readonly gap: number;
}

/** For a tool's items, which have names and figures. */
export const ROOMY: BoxStyle = { widthFor, heightFor: () => TWO_LINES, gap: 36 };

/** For bare keys, so that many fit on a projector. */
export const COMPACT: BoxStyle = {
  widthFor: (texts) => widthFor(texts, 24, 8),
  heightFor: ({ detail }) => (detail === undefined ? 22 : 36),
  gap: 26,
};

/** Collects a drawing. Its arrows are read from the structure as it was at the step. */
export class DrawingBuilder {
  private readonly boxes = new Map<string, Box>();
  private readonly arrows: Arrow[] = [];

  /** The prefix keeps two drawings of the same items apart. */
  constructor(
    readonly state: StateAtStep,
    private readonly prefix = '',
  ) {}

  box(key: BoxKey, box: Omit<Box, 'id'>): void {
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
    key: BoxKey,
    name: PointerName,
    node: Node,
    field: keyof Node,
    role: Arrow['role'] = 'single',
  ): void {
    const target = this.state.read(node, field);
    if (!target) return;
    const isChanged = this.state.hasChanged(node, field);
    this.arrows.push({ from: this.idOf(key), to: this.idOf(target), name, role, isChanged });
  }

  /** For a link that is not a field: an index of a heap, a child in a list, an edge of a graph. */
  line(from: object, to: object, arrow: Pick<Arrow, 'name' | 'role'> & Partial<Arrow>): void {
    this.arrows.push({ isChanged: false, ...arrow, from: this.idOf(from), to: this.idOf(to) });
  }

  get size(): number {
    return this.boxes.size;
  }

  *build(): InParts<Drawing> {
    const arrows: Arrow[] = [];
    for (const arrow of this.arrows) {
      if (this.boxes.has(arrow.to)) arrows.push(arrow);
      yield;
    }
    return { boxes: [...this.boxes.values()], arrows };
  }

  private idOf(key: BoxKey): string {
    return this.prefix + (typeof key === 'string' ? key : `n${nodeId(key)}`);
  }

  emphasisOf(key: BoxKey): Box['emphasis'] {
    const { about, step, position } = this.state;
    if (typeof key === 'string' || position === 0) return undefined;
    if (key === about[0]) return 'focus';
    const { pointer } = step ?? {};
    const others = pointer ? [pointer.node, pointer.to] : about;
    return step && others.includes(key) ? 'involved' : undefined;
  }
}

export function inOneGo<Value>(work: InParts<Value>): Value {
  for (;;) {
    const part = work.next();
    if (part.done) return part.value;
  }
}

/** Gives up, and returns nothing, on passing `mostBoxes`. */
export function* drawInParts(
  drawer: Drawer,
  state: MarkedState,
  viewpoint: Viewpoint,
  mostBoxes = Infinity,
): InParts<Drawing | undefined> {
  const builder = new DrawingBuilder(state);
  let note = drawer.draw(builder, state, viewpoint);
  while ('next' in note) {
    const part = note.next();
    if (builder.size > mostBoxes) return undefined;
    if (part.done) note = part.value;
    yield;
  }
  return builder.size > mostBoxes ? undefined : { ...note, ...(yield* builder.build()) };
}

export function draw(drawer: Drawer, state: MarkedState, viewpoint: Viewpoint): Drawing {
  return defined(inOneGo(drawInParts(drawer, state, viewpoint)));
}
