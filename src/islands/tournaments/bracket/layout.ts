import { stageWords } from '../../../i18n/tournaments/stages';
import type { TreeView } from '../../../worker/tournaments/views/matches';
import { tieName, tieRoundName } from '../phrases';

/** What the bracket on screen and its picture have in common. */

export type BracketNode = TreeView['nodes'][number];

export interface Metrics {
  readonly width: number;
  readonly gap: number;
  /** Of one match, its caption included. */
  readonly height: number;
  /** From the top of a match to the line between its sides. */
  readonly middle: number;
}

export interface BracketLayout {
  readonly width: number;
  readonly height: number;
  left(column: number): number;
  top(node: BracketNode): number;
  /** From each tie to the one that its winner goes on to. */
  readonly lines: string;
}

export function layOut(
  { nodes, columns }: TreeView,
  { width, gap, height, middle }: Metrics,
): BracketLayout {
  // A second final hangs below the first, and needs no room in the other columns.
  const pitch =
    height *
    Math.max(
      1,
      ...nodes.filter(({ parent }) => parent !== undefined).map(({ matches }) => matches.length),
    );
  const left = (column: number): number => column * (width + gap);
  const top = ({ row }: BracketNode): number => row * pitch;
  const lines = nodes.flatMap((node) => {
    const parent = nodes[node.parent ?? -1];
    return parent
      ? [
          `M${left(node.column) + width} ${top(node) + middle}h${gap / 2}V${top(parent) + middle}H${left(parent.column)}`,
        ]
      : [];
  });
  return {
    width: left(columns) - gap,
    height: Math.max(...nodes.map((node) => top(node) + node.matches.length * height)),
    left,
    top,
    lines: lines.join(''),
  };
}

export function columnsOf({
  nodes,
  columns,
}: TreeView): { readonly name: string; readonly nodes: BracketNode[] }[] {
  return Array.from({ length: columns }, (_, column) => {
    const own = nodes.filter((node) => node.column === column);
    const label = own[0]?.matches[0].tie?.label;
    return { name: label ? tieRoundName(label) : '', nodes: own };
  });
}

/** Nothing for a tree whose columns say it all. */
export function treeTitle({ nodes }: TreeView): string | undefined {
  const label = nodes.at(-1)?.matches[0].tie?.label;
  if (!label) return undefined;
  if (label.bracket === 'losers' && label.isLastStep) return stageWords.bracket.losers;
  return label.worst > label.best + 1 ? stageWords.bracket.towards(tieName(label)) : undefined;
}
