import { treeDrawer } from '../binary-tree/drawing';
import { COMPACT, type Drawer, type TextOf } from '../drawing/builder';
import type { Lesson, LessonLanguage } from '../playback/lesson';
import type { MarkTable } from '../steps';
import type { KeyNode } from './search-tree';

/** A tree of bare keys. `extras` adds what a balanced tree shows of each node. */
export function keyTreeDrawer<Node extends KeyNode, Marks extends MarkTable>(
  tree: { readonly root: Node | null; readonly size: number },
  lesson: Lesson<Marks>,
  language: LessonLanguage,
  extras?: (...node: Parameters<TextOf<Node>>) => Partial<ReturnType<TextOf<Node>>>,
): Drawer {
  return treeDrawer({
    tree,
    lesson,
    language,
    style: COMPACT,
    textOf: (node: Node, state) => ({
      label: String(state.read<KeyNode, 'item'>(node, 'item')),
      ...extras?.(node, state),
    }),
    looseAt: ({ about: [subject] }) =>
      typeof subject === 'object' ? { travelling: subject as Node } : {},
  });
}
