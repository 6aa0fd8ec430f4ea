import { treeDrawer } from '../binary-tree/drawing';
import type { TreeNode } from '../binary-tree/tree-node';
import { ROOMY, type Drawer, type TextOf } from '../drawing/builder';
import type { LessonLanguage } from '../playback/lesson';
import { splayLesson } from './lesson';
import type { SplayTree } from './splay-tree';

export function splayDrawer<Item>(
  tree: SplayTree<Item>,
  textOf: TextOf<Item>,
  language: LessonLanguage,
  style = ROOMY,
): Drawer {
  return treeDrawer({
    tree,
    lesson: splayLesson(tree.rules),
    textOf: (node: TreeNode<Item>, state) => textOf(node.item, state),
    style,
    language,
    looseAt: (state) => ({
      // The subtree to be joined is loose only once its own root has been cut.
      waiting: state.nextMark('join', 'cut-root', 'cut-root-no-join')?.about[1],
      travelling: state.lastMark(
        'cut-root',
        'cut-root-no-join',
        'tree-insert',
        'tree-find',
        'tree-delete',
        'found',
        'located',
      )?.about[0],
    }),
  });
}
