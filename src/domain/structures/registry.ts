import { avl } from './avl/module';
import { bTree } from './b-tree/module';
import { bst } from './bst/module';
import { circularQueue } from './circular-queue/module';
import { graph } from './graph/module';
import { hash } from './hash/module';
import { heap } from './heap/module';
import { list } from './list/module';
import type { Practice } from './practice/practice';
import { queue } from './queue/module';
import { redBlack } from './red-black/module';
import { sort } from './sort/module';
import { splay } from './splay/module';
import { stack } from './stack/module';

/** The structures of the workbench, by the names that its files use. */
export const STRUCTURES = {
  stack,
  queue,
  'circular-queue': circularQueue,
  list,
  bst,
  avl,
  'red-black': redBlack,
  splay,
  'b-tree': bTree,
  heap,
  hash,
  sort,
  graph,
};

export type StructureName = keyof typeof STRUCTURES;

export const STRUCTURE_NAMES = Object.keys(STRUCTURES) as StructureName[];

/** Each structure's exercises and mistakes, which load when they are first asked for. */
export const PRACTICE: Record<StructureName, () => Promise<{ practice: Practice }>> = {
  stack: () => import('./stack/practice'),
  queue: () => import('./queue/practice'),
  'circular-queue': () => import('./circular-queue/practice'),
  list: () => import('./list/practice'),
  bst: () => import('./bst/practice'),
  avl: () => import('./avl/practice'),
  'red-black': () => import('./red-black/practice'),
  splay: () => import('./splay/practice'),
  'b-tree': () => import('./b-tree/practice'),
  heap: () => import('./heap/practice'),
  hash: () => import('./hash/practice'),
  sort: () => import('./sort/practice'),
  graph: () => import('./graph/practice'),
};
