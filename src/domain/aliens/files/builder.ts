import { mergeSort } from '../../structures/sort/merge-sort';
import { linkBalanced, type TreeNode } from '../../structures/binary-tree/tree-node';
import { compareInTree, createAlien, type Alien, type AlienData } from '../alien';
import { checkCapacity } from '../capacity';
import type { RosterProblem } from '../reports';
import { Roster } from '../roster';
import { readAlien } from '../validation';

/** Fills a new roster. Its tree is linked afterwards, in one pass. */
export class RosterBuilder {
  readonly roster = new Roster();
  private readonly nodes: TreeNode<Alien>[] = [];

  add(data: AlienData): void {
    this.nodes.push(this.roster.load(createAlien(data, this.roster.size)));
  }

  /** Adds the alien of one line of a file, or says what is wrong with it. */
  read(fields: readonly string[], line: number): RosterProblem | undefined {
    const alien = readAlien(fields);
    if (!alien.ok) return { ...alien.problem, line };
    this.add(alien.value);
    // A name that was there already has not made the table grow.
    if (this.roster.table.size < this.roster.size) {
      return { code: 'name-repeated', name: alien.value.name, line };
    }
    const excess = checkCapacity(this.roster.size, this.roster.bytes);
    return excess && { ...excess, line };
  }

  /** Gives the roster the shallowest tree, whatever links its nodes had. */
  withBalancedTree(): Roster {
    mergeSort(this.nodes, (a, b) => compareInTree(a.item, b.item));
    this.roster.tree.adopt(linkBalanced(this.nodes));
    return this.roster;
  }
}
