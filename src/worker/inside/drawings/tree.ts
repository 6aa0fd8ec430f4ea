import { defined } from '../../../domain/defined';
import type { SplayTree } from '../../../domain/structures/splay-tree';
import type { TreeNode } from '../../../domain/structures/tree-node';
import type { Depiction, LookOf } from '../exhibit';
import type { Anchor, Box } from '../graph';
import type { Moment } from '../moment';
import { ONE_LINE, TWO_LINES, widthFor } from '../sketch';
import type { Terms } from '../view';
import { search } from '../window';
import { layOut } from './tree-layout';

/** A tree of up to this many nodes is drawn whole, and a larger one through a smaller window. */
const SMALL = 40;
const WINDOW = 11;
/** Enough above the action to see a zig-zig and where it hangs from. */
const ANCESTORS = 3;
const LEVEL = TWO_LINES + 22;

interface Twig<Item> {
  readonly node: TreeNode<Item>;
  readonly face: Pick<Box, 'label' | 'detail' | 'role' | 'leadsTo' | 'height'>;
  readonly width: number;
  left?: Twig<Item>;
  right?: Twig<Item>;
}

/** Some nodes of a tree, drawn from the highest of them or from the stub just above it. */
interface Part<Item> {
  readonly from: TreeNode<Item>;
  readonly shown: Set<TreeNode<Item>>;
}

function childrenOf<Item>(node: TreeNode<Item>, moment: Moment): TreeNode<Item>[] {
  return [moment.read(node, 'left'), moment.read(node, 'right')].filter((child) => child !== null);
}

/** The node and up to `most` of its ancestors, nearest first. */
function lineage<Item>(node: TreeNode<Item>, moment: Moment, most: number): TreeNode<Item>[] {
  const line: TreeNode<Item>[] = [];
  for (let at: TreeNode<Item> | null = node; at && line.length <= most;) {
    line.push(at);
    at = moment.read(at, 'parent');
  }
  return line;
}

/** Some nodes and then their descendants, level by level, up to a number in all. */
function spread<Item>(seeds: TreeNode<Item>[], moment: Moment, most: number): Set<TreeNode<Item>> {
  const nodes = new Set(seeds);
  for (const node of nodes) {
    for (const child of childrenOf(node, moment)) if (nodes.size < most) nodes.add(child);
  }
  return nodes;
}

/** What hangs from nothing in mid-operation: a cut-off subtree, and the node taken out or put in. */
function looseNodes<Item>(
  tree: SplayTree<Item>,
  moment: Moment,
): Record<'waiting' | 'travelling', TreeNode<Item> | undefined> {
  function ifLoose(thing: unknown): TreeNode<Item> | undefined {
    const node = thing as TreeNode<Item> | undefined;
    if (!moment.beat || !node || moment.read(node, 'parent')) return undefined;
    return node === moment.read(tree, 'root') ? undefined : node;
  }
  const behind = moment.lastMark(({ name }) => name === 'cut-root' || name === 'tree-insert');
  const ahead = moment.nextMark(({ name }) => name === 'join' || name === 'cut-root');
  return {
    waiting: ifLoose(ahead?.name === 'join' ? ahead.about[1] : undefined),
    travelling: ifLoose(behind?.about[0]),
  };
}

/** The node in the tree that the action has reached. */
function actionNode<Item>(root: TreeNode<Item>, moment: Moment): TreeNode<Item> {
  const nodes = moment.about.filter((node) => node !== undefined) as TreeNode<Item>[];
  return nodes.find((node) => node === root || moment.read(node, 'parent')) ?? root;
}

export function depictTree<Item>(
  tree: SplayTree<Item>,
  lookOf: LookOf<Item>,
  terms: Terms,
): Depiction {
  const nameOf = (node: TreeNode<Item>, moment: Moment): string => lookOf(node.item, moment).label;
  const anchorOn = (node: TreeNode<Item>, moment: Moment): Anchor => ({
    name: nameOf(node, moment),
    match: 0,
  });

  /** The shown nodes below `top`, with a stub for each subtree that is left out. */
  function grow(top: TreeNode<Item>, shown: Set<TreeNode<Item>>, moment: Moment): Twig<Item> {
    const twigOf = (node: TreeNode<Item>): Twig<Item> => {
      const face: Twig<Item>['face'] = shown.has(node)
        ? { ...lookOf(node.item, moment), role: 'item', height: TWO_LINES }
        : { label: '⋯', role: 'more', height: ONE_LINE, leadsTo: anchorOn(node, moment) };
      return { node, face, width: widthFor([face], 44) };
    };
    const twigs = [twigOf(top)];
    for (const twig of twigs) {
      for (const side of ['left', 'right'] as const) {
        const child = moment.read(twig.node, side);
        if (child && (shown.has(twig.node) || shown.has(child))) {
          twigs.push((twig[side] = twigOf(child)));
        }
      }
    }
    return defined(twigs[0]);
  }

  return {
    source: tree,
    nameOf: (node, moment) => nameOf(node as TreeNode<Item>, moment),
    draw(sketch, moment, viewpoint) {
      const root = moment.read(tree, 'root');
      const size = moment.read(tree, 'size');
      const isWhole = viewpoint === 'whole' || size <= SMALL;
      const { waiting, travelling } = looseNodes(tree, moment);
      const found = search(
        viewpoint,
        () =>
          spread(
            [root, waiting, travelling].flatMap((top) => top ?? []),
            moment,
            Infinity,
          ),
        (node) => nameOf(node, moment),
      );
      const holder = found && lineage(found, moment, Infinity).at(-1);

      /** The part of a tree to show: around what was found there, or else around `focus`. */
      function windowOn(apex: TreeNode<Item>, focus: TreeNode<Item>, most: number): Part<Item> {
        if (isWhole) return { shown: spread([apex], moment, Infinity), from: apex };
        const path = lineage(found && holder === apex ? found : focus, moment, ANCESTORS);
        const top = defined(path.at(-1));
        return { shown: spread(path, moment, most), from: moment.read(top, 'parent') ?? top };
      }

      let count = 0;

      /** Draws a subtree with its top at x = 0, or wholly to the right of `left`; returns its right. */
      function plant({ from, shown }: Part<Item>, left?: number, level = 0): number {
        const places = [...layOut(grow(from, shown, moment))];
        const start = places.reduce((x, [twig, at]) => Math.min(x, at.x - twig.width / 2), 0);
        const shift = left === undefined ? 0 : left - start;
        for (const [branch, { x, depth }] of places) {
          const { node, face, width } = branch as Twig<Item>;
          const emphasis = node === found ? 'found' : undefined;
          sketch.box(node, { ...face, x: x + shift, y: (level + depth) * LEVEL, width, emphasis });
          sketch.pointer(node, 'left', 'child');
          sketch.pointer(node, 'right', 'child');
          sketch.pointer(node, 'parent', 'parent');
        }
        count += shown.size;
        return places.reduce((x, [twig, at]) => Math.max(x, shift + at.x + twig.width / 2), 0);
      }

      const main = root && windowOn(root, actionNode(root, moment), WINDOW);
      const right = main ? plant(main) : 0;
      if (waiting) plant(windowOn(waiting, waiting, 3), right + 30);
      // It waits above the tree, beside the root pointer.
      if (travelling) plant({ from: travelling, shown: new Set([travelling]) }, 64, -1);

      const above = main && !main.shown.has(main.from) && main.from;
      if (!above) {
        const label = root ? terms.root : `${terms.root}: ${terms.nothing}`;
        const width = widthFor([{ label }], 0);
        sketch.box('root', { label, role: 'handle', x: 0, y: -LEVEL + 8, width, height: ONE_LINE });
        sketch.pointerFrom('root', 'root', tree, 'root');
      }
      if (isWhole) return {};
      return {
        note: { code: 'showing-nodes', details: [count, size] },
        moves: above ? { up: anchorOn(above, moment) } : {},
      };
    },
  };
}
