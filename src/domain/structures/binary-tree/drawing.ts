import { defined } from '../../defined';
import {
  drawerOf,
  ROOMY,
  type BoxStyle,
  type Drawer,
  type InParts,
  type TextOf,
} from '../drawing/builder';
import type { Box, WindowAnchor } from '../drawing/drawing';
import { drawHandle } from '../drawing/slots';
import { search } from '../drawing/window';
import type { Lesson, LessonLanguage } from '../playback/lesson';
import type { MarkedState, StateAtStep } from '../playback/state-at-step';
import type { MarkTable } from '../steps';
import { layOut } from './layout';
import type { TreeNode } from './tree-node';

type AnyNode = TreeNode<unknown>;

/** How many ancestors of the action are drawn: enough for a zig-zig and the node above it. */
const ANCESTORS = 3;

interface TreeDrawing<Node, Marks extends MarkTable> {
  readonly tree: { readonly root: Node | null; readonly size: number };
  readonly lesson: Lesson<Marks>;
  readonly textOf: TextOf<Node>;
  readonly style: BoxStyle;
  readonly language: LessonLanguage;
  /**
   * Nodes that are not attached to the tree at this step: a cut-off subtree (`waiting`), and the
   * node being inserted or removed (`travelling`).
   */
  readonly looseAt: (state: MarkedState<Marks>) => {
    readonly waiting?: AnyNode;
    readonly travelling?: AnyNode;
  };
}

interface NodeBox {
  readonly node: AnyNode;
  readonly content: Omit<Box, 'id' | 'x' | 'y' | 'width'>;
  readonly width: number;
  left?: NodeBox;
  right?: NodeBox;
}

/** The node and up to `most` of its ancestors, nearest first. */
function lineage(node: AnyNode, state: StateAtStep, most: number): AnyNode[] {
  const line: AnyNode[] = [];
  for (let at: AnyNode | null = node; at && line.length <= most; at = state.read(at, 'parent')) {
    line.push(at);
  }
  return line;
}

/** Some nodes and then their descendants, level by level, up to a number in all. */
function spread(seeds: AnyNode[], state: StateAtStep, most: number): Set<AnyNode> {
  const nodes = new Set(seeds);
  for (const node of nodes) {
    for (const child of [state.read(node, 'left'), state.read(node, 'right')]) {
      if (child && nodes.size < most) nodes.add(child);
    }
  }
  return nodes;
}

/** The node in the tree that the action has reached. */
function actionNode(root: AnyNode, state: StateAtStep): AnyNode {
  const nodes = state.about.filter((thing) => typeof thing === 'object' && thing) as AnyNode[];
  return nodes.find((node) => node === root || state.read(node, 'parent')) ?? root;
}

/** Roomy nodes show their parent pointers too. Compact ones are drawn as a textbook draws them. */
export function treeDrawer<Node extends AnyNode, Marks extends MarkTable>({
  tree,
  lesson,
  textOf: textOfNode,
  style,
  language,
  looseAt,
}: TreeDrawing<Node, Marks>): Drawer {
  const textOf = textOfNode as TextOf<AnyNode>;
  const [mostWhole, windowSize] = style === ROOMY ? [40, 11] : [63, 23];
  const nameOf = (node: AnyNode, state: StateAtStep): string => textOf(node, state).label;
  const anchorOn = (node: AnyNode, state: StateAtStep): WindowAnchor => ({
    name: nameOf(node, state),
    match: 0,
  });

  /** The nodes from `top` down, with a stub for each subtree that is left out. */
  function* boxesFrom(
    top: AnyNode,
    shown: Set<AnyNode> | undefined,
    state: StateAtStep,
  ): InParts<NodeBox> {
    const isShown = (node: AnyNode): boolean => !shown || shown.has(node);
    const boxOf = (node: AnyNode): NodeBox => {
      const text = isShown(node) ? textOf(node, state) : { label: '⋯' };
      const role = isShown(node) ? 'item' : 'more';
      const leadsTo = isShown(node) ? undefined : anchorOn(node, state);
      const content = { ...text, role, leadsTo, height: style.heightFor(text) } as const;
      return { node, content, width: style.widthFor([text]) };
    };
    const boxes = [boxOf(top)];
    for (const box of boxes) {
      for (const side of ['left', 'right'] as const) {
        const child = state.read(box.node, side);
        if (child && (isShown(box.node) || isShown(child))) boxes.push((box[side] = boxOf(child)));
      }
      yield;
    }
    return defined(boxes[0]);
  }

  return drawerOf<Marks>({
    source: tree,
    lesson,
    nameOf: (node, state) => nameOf(node as AnyNode, state),
    *draw(drawing, state, viewpoint) {
      const root = state.read(tree, 'root');
      const size = state.read(tree, 'size');
      const isWhole = viewpoint === 'whole' || size <= mostWhole;
      const loose = state.step ? looseAt(state) : {};
      const [waiting, travelling] = [loose.waiting, loose.travelling].map((node) =>
        node && node !== root && !state.read(node, 'parent') ? node : undefined,
      );
      const tops = [root, waiting, travelling].flatMap((top) => top ?? []);
      const found = search(
        viewpoint,
        () => spread(tops, state, Infinity),
        (node) => nameOf(node, state),
      );
      const foundUnder = found && lineage(found, state, Infinity).at(-1);
      const level =
        style.heightFor(tops[0] ? textOf(tops[0], state) : { label: '' }) + style.gap * 0.6;
      const visited = new Set(state.marksSoFar('visit').map(({ about }) => about[0]));
      // A small tree has room to spread, which makes its sides easier to tell apart.
      const across = style !== ROOMY && tree.size <= 15 ? 2 * style.gap : style.gap;
      let count = 0;

      /** Draws a subtree with its top at x = 0, or wholly to the right of `left`. */
      function* place(
        top: AnyNode,
        focus: AnyNode,
        most: number,
        left?: number,
        depthAbove = 0,
      ): InParts<{ right: number; stub?: AnyNode }> {
        const path = lineage(found && foundUnder === top ? found : focus, state, ANCESTORS);
        const shown = isWhole ? undefined : spread(path, state, most);
        const stub = (shown && state.read(defined(path.at(-1)), 'parent')) ?? undefined;
        const from = shown ? (stub ?? defined(path.at(-1))) : top;
        const places = [...(yield* layOut(yield* boxesFrom(from, shown, state), across))];
        const start = places.reduce((x, [box, at]) => Math.min(x, at.x - box.width / 2), 0);
        const shift = left === undefined ? 0 : left - start;
        let right = 0;
        for (const [branch, { x, depth }] of places) {
          const { node, content, width } = branch as NodeBox;
          const emphasis = node === found ? 'found' : undefined;
          const y = Math.round((depth - depthAbove) * level);
          const tint = content.tint ?? (visited.has(node) ? 'green' : undefined);
          drawing.box(node, { ...content, tint, x: x + shift, y, width, emphasis });
          drawing.pointer(node, 'left', 'child');
          drawing.pointer(node, 'right', 'child');
          if (style === ROOMY) drawing.pointer(node, 'parent', 'parent');
          right = Math.max(right, x + shift + width / 2);
          yield;
        }
        count += shown?.size ?? 0;
        return { right, stub };
      }

      const main = root && (yield* place(root, actionNode(root, state), windowSize));
      if (waiting) yield* place(waiting, waiting, 3, (main?.right ?? 0) + 30);
      // A node being inserted or removed is drawn above the tree, beside the root pointer.
      if (travelling) yield* place(travelling, travelling, 1, 64, 1);
      const above = main?.stub;
      if (!above) drawHandle(drawing, tree, 'root', { x: 0, y: -Math.round(level) }, language);
      if (isWhole) return {};
      return {
        note: { code: 'nodes', numbers: [count, size] },
        moves: above ? { up: anchorOn(above, state) } : {},
      };
    },
  });
}
