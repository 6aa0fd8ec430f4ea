import { createMemo, Index, Show, type JSX } from 'solid-js';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { TreeView } from '../../../worker/tournaments/views/matches';
import { useStageInView } from '../context';
import { tieName } from '../phrases';
import styles from './Bracket.module.css';
import { columnsOf, layOut, treeTitle, type BracketNode, type Metrics } from './layout';
import { MatchCard } from './MatchCard';

/** In pixels. A side is as tall as a finger, and sets have a box below the sides. */
const CARD: Metrics = { width: 236, gap: 20, height: 128, middle: 62 };
const SETS_CARD: Metrics = { ...CARD, height: CARD.height + 44 };

/** Within the margins of A4, for when the browser prints the board itself. */
const PAPER_WIDTH = 620;

/** The tie that an arrow key leads to: along the lines, or up and down the round. */
function neighbour({ nodes }: TreeView, from: BracketNode, key: string): BracketNode | undefined {
  const round = nodes.filter(({ column }) => column === from.column);
  return {
    ArrowRight: nodes[from.parent ?? -1],
    ArrowLeft: nodes.find(({ parent }) => nodes[parent ?? -1] === from),
    ArrowUp: round[round.indexOf(from) - 1],
    ArrowDown: round[round.indexOf(from) + 1],
  }[key];
}

/** Each round is a list, in reading order, and each tie says where its winner goes. */
export function BracketTree(props: {
  readonly tree: TreeView;
  readonly onOptions: (match: number) => void;
}): JSX.Element {
  const { stage } = useStageInView();
  const metrics = createMemo(() => (stage().rules.results === 'sets' ? SETS_CARD : CARD));
  const layout = createMemo(() => layOut(props.tree, metrics()));
  let tree: HTMLElement | undefined;

  function follow(event: KeyboardEvent, from: BracketNode): void {
    const { target, key, altKey, metaKey } = event;
    const isInText =
      target instanceof HTMLInputElement &&
      (target.selectionEnd ?? 0) - (target.selectionStart ?? 0) < target.value.length;
    const to = neighbour(props.tree, from, key);
    if (!to || altKey || metaKey || (isInText && (key === 'ArrowLeft' || key === 'ArrowRight')))
      return;
    event.preventDefault();
    tree
      ?.querySelector<HTMLElement>(`[data-tie="${to.matches[0].id}"] :is(input, button):enabled`)
      ?.focus();
  }

  const nextOf = ({ parent }: BracketNode): string | undefined => {
    const label = props.tree.nodes[parent ?? -1]?.matches[0].tie?.label;
    return label && stageWords.bracket.leadsTo(tieName(label));
  };

  return (
    <section
      ref={(element) => (tree = element)}
      class={styles.tree}
      style={{
        '--width': `${CARD.width}px`,
        '--gap': `${CARD.gap}px`,
        '--match': `${metrics().height}px`,
        '--fit': Math.min(1, PAPER_WIDTH / layout().width),
        '--height': `${layout().height}px`,
      }}
    >
      <Show when={treeTitle(props.tree)}>{(title) => <p class={styles.title}>{title()}</p>}</Show>
      <div class={styles.rounds}>
        <svg width={layout().width} height={layout().height} aria-hidden="true">
          <path d={layout().lines} />
        </svg>
        <Index each={columnsOf(props.tree)}>
          {(column) => (
            <div>
              <h2>{column().name}</h2>
              <ol aria-label={column().name}>
                <Index each={column().nodes}>
                  {(node) => (
                    <li
                      data-tie={node().matches[0].id}
                      style={{ top: `${layout().top(node())}px` }}
                      onKeyDown={(event) => follow(event, node())}
                    >
                      <Index each={node().matches}>
                        {(match, leg) => (
                          <MatchCard
                            match={match()}
                            seeds={leg ? {} : node().seeds}
                            onOptions={() => props.onOptions(match().id)}
                          />
                        )}
                      </Index>
                      <span class="visually-hidden">{nextOf(node())}</span>
                    </li>
                  )}
                </Index>
              </ol>
            </div>
          )}
        </Index>
      </div>
    </section>
  );
}
