import { defined } from '../../defined';
import { COMPACT, drawerOf, type Drawer } from '../drawing/builder';
import { drawHandle } from '../drawing/slots';
import { search } from '../drawing/window';
import type { KeyCell } from '../keys';
import type { Lesson, LessonLanguage } from '../playback/lesson';
import type { StateAtStep } from '../playback/state-at-step';
import type { BTree } from './b-tree';
import type { AllBTreeMarks } from './lesson';
import type { BTreeNode } from './nodes';

/** A tree of up to this many keys is drawn whole. Of a larger one, the path to the action. */
const MOST_WHOLE = 63;
const LEVEL = 58;
const GAP = 7;
const FRAME = 2;

/** Each node's parent, found level by level. */
function parentsFrom(root: BTreeNode, state: StateAtStep): Map<BTreeNode, BTreeNode | undefined> {
  const parents = new Map<BTreeNode, BTreeNode | undefined>([[root, undefined]]);
  for (const node of parents.keys()) {
    for (const child of state.read(node, 'children')) parents.set(child, node);
  }
  return parents;
}

export function bTreeDrawer(
  tree: BTree,
  lesson: Lesson<AllBTreeMarks>,
  language: LessonLanguage,
): Drawer {
  const labelOf = ({ key }: KeyCell): string => String(key);
  const cellWidth = (cell: KeyCell): number => COMPACT.widthFor([{ label: labelOf(cell) }]) - 2;

  return drawerOf<AllBTreeMarks>({
    source: tree,
    lesson,
    nameOf: (thing, state) =>
      'key' in thing
        ? labelOf(thing as KeyCell)
        : `[${state
            .read(thing as BTreeNode, 'keys')
            .map(labelOf)
            .join(' ')}]`,
    draw(drawing, state, viewpoint) {
      const [root, size] = [state.read(tree, 'root'), state.read(tree, 'size')];
      drawHandle(drawing, tree, 'root', { x: 0, y: -44 }, language);
      if (!root) return {};
      const parents = parentsFrom(root, state);
      const keysOf = (node: BTreeNode): readonly KeyCell[] => state.read(node, 'keys');
      const found = search(
        viewpoint,
        () => [...parents.keys()].flatMap((node) => keysOf(node).map((cell) => ({ node, cell }))),
        ({ cell }) => labelOf(cell),
      );
      const isWhole = viewpoint === 'whole' || size <= MOST_WHOLE;
      const focus =
        found?.node ?? (state.about as BTreeNode[]).findLast((node) => parents.has(node)) ?? root;
      const path = new Set<BTreeNode | undefined>();
      for (let node: BTreeNode | undefined = focus; node; node = parents.get(node)) path.add(node);
      const isShown = (node: BTreeNode): boolean =>
        isWhole ||
        path.has(node) ||
        parents.get(node) === focus ||
        parents.get(node) === parents.get(focus);
      const childrenOf = (node: BTreeNode): readonly BTreeNode[] =>
        isWhole || path.has(node) ? state.read(node, 'children') : [];

      const ownWidth = (node: BTreeNode): number =>
        2 * FRAME +
        (isShown(node) ? keysOf(node).reduce((sum, cell) => sum + cellWidth(cell), 0) || 14 : 20);
      const spans = new Map<BTreeNode, number>();
      const childrenSpan = (node: BTreeNode): number =>
        childrenOf(node).reduce((sum, child) => sum + spanOf(child) + GAP, -GAP);
      function spanOf(node: BTreeNode): number {
        if (!spans.has(node)) spans.set(node, Math.max(ownWidth(node), childrenSpan(node)));
        return defined(spans.get(node));
      }

      let count = 0;
      function place(node: BTreeNode, x: number, y: number): void {
        const [keys, width] = [keysOf(node), ownWidth(node)];
        const frame = { x, y, width, height: 22 + 2 * FRAME };
        if (!isShown(node)) {
          const leadsTo = keys[0] && { name: labelOf(keys[0]), match: 0 };
          drawing.box(node, { label: '⋯', role: 'more', ...frame, leadsTo });
          return;
        }
        const isIllegal =
          keys.length > tree.mostKeys || (node !== root && keys.length < tree.leastKeys);
        const spoken = `[${keys.map(labelOf).join(' ')}]`;
        drawing.box(node, {
          label: '',
          spoken,
          role: 'frame',
          tint: isIllegal ? 'red' : undefined,
          ...frame,
        });
        const gaps = [x - width / 2 + FRAME];
        for (const cell of keys) {
          const [left, own] = [defined(gaps.at(-1)), cellWidth(cell)];
          const emphasis = cell === found?.cell ? 'found' : undefined;
          drawing.box(cell, {
            label: labelOf(cell),
            role: 'item',
            x: left + own / 2,
            y,
            width: own,
            height: 22,
            emphasis,
          });
          gaps.push(left + own);
        }
        count += keys.length;
        let left = x - childrenSpan(node) / 2;
        for (const [at, child] of childrenOf(node).entries()) {
          place(child, left + spanOf(child) / 2, y + LEVEL);
          drawing.line(node, child, { name: 'child', role: 'child', turn: at, fromX: gaps[at] });
          left += spanOf(child) + GAP;
        }
      }
      place(root, 0, 0);
      return isWhole ? {} : { note: { code: 'keys', numbers: [count, size] }, moves: {} };
    },
  });
}
