import { For, Show, untrack, type JSX } from 'solid-js';
import { hallWords } from '../../../i18n/tournaments/hall';
import type { HallCourt, HallPage } from '../../../worker/tournaments/hall/page';
import type { MatchView, TreeView } from '../../../worker/tournaments/views/matches';
import type { TournamentOverview } from '../../../worker/tournaments/views/overview';
import { layOut } from '../bracket/layout';
import { deciderText, joined, matchCaption, refereeText, tieCaption } from '../phrases';
import styles from './Hall.module.css';
import { Name, Sides } from './Sides';
import { standingTables, swissTablesOf } from './Tables';

/** A page is built afresh whenever it changes. Lengths are in the display's 32 px em. */

const BODY = { width: 56, height: 26.5 };

function Courts(props: {
  readonly courts: readonly HallCourt[];
  readonly overview: TournamentOverview;
}): JSX.Element {
  return (
    <table class={styles.courts} data-roomy={props.courts.length <= 4}>
      <thead>
        <tr>
          <td />
          <th scope="col">{hallWords.now}</th>
          <th scope="col">{hallWords.next}</th>
        </tr>
      </thead>
      <tbody>
        <For each={props.courts}>
          {({ name, now, next }) => (
            <tr>
              <th scope="row">
                <Name text={name} />
              </th>
              <For each={[now, next]}>
                {(match) => (
                  <td>
                    <Show when={match} keyed>
                      {(shown) => (
                        <div class={styles.booked}>
                          <time>{shown.time}</time>
                          <div>
                            <Sides matches={[shown]} />
                            <small>
                              <Name
                                text={
                                  refereeText(props.overview, shown) ??
                                  matchCaption(props.overview, shown)
                                }
                              />
                            </small>
                          </div>
                        </div>
                      )}
                    </Show>
                  </td>
                )}
              </For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

function Round(props: {
  readonly matches: readonly MatchView[];
  readonly first: number;
}): JSX.Element {
  const rows = (): number =>
    props.matches.length <= 4 ? props.matches.length : Math.ceil(props.matches.length / 2);
  return (
    <ol class={styles.round} style={{ '--rows': rows() }} data-roomy={rows() <= 5}>
      <For each={props.matches}>
        {(match, at) => (
          <li class={styles.booked}>
            <time>{match.time ?? props.first + at() + 1}</time>
            <div>
              <Sides matches={[match]} />
            </div>
          </li>
        )}
      </For>
    </ol>
  );
}

function Bracket(props: { readonly tree: TreeView }): JSX.Element {
  const tree = untrack(() => props.tree);
  const gap = 2;
  const width = Math.min(24, (BODY.width + gap) / tree.columns - gap);
  const height = Math.min(7, BODY.height / tree.rows);
  // Both legs of a tie share one card here.
  const nodes = tree.nodes.map((node): TreeView['nodes'][number] => ({
    ...node,
    matches: [node.matches[0]],
  }));
  const layout = layOut({ ...tree, nodes }, { width, gap, height, middle: height / 2 });
  const em = (length: number): string => `${length}em`;
  function caption(matches: readonly MatchView[]): string {
    const match = matches.find(({ winner }) => !winner) ?? matches.at(-1);
    return match
      ? joined(
          tieCaption(match),
          deciderText(match) || (!match.winner && joined(match.time, match.place)),
        )
      : '';
  }
  return (
    <div
      class={styles.bracket}
      style={{ width: em(layout.width), height: em(layout.height) }}
      data-roomy={height > 5 && width > 15}
    >
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        <path d={layout.lines} />
      </svg>
      <For each={tree.nodes}>
        {(node) => (
          <div
            style={{
              left: em(layout.left(node.column)),
              top: em(layout.top(node)),
              width: em(width),
              height: em(height),
            }}
          >
            <div>
              <small>{caption(node.matches.filter(({ state }) => state !== 'unneeded'))}</small>
              <Sides matches={node.matches} />
            </div>
          </div>
        )}
      </For>
    </div>
  );
}

export function PageBody(props: {
  readonly page: HallPage;
  readonly overview: TournamentOverview;
}): JSX.Element {
  function body(page: HallPage): JSX.Element {
    switch (page.kind) {
      case 'courts':
        return <Courts courts={page.courts} overview={props.overview} />;
      case 'round':
        return <Round matches={page.matches} first={page.first} />;
      case 'bracket':
        return <Bracket tree={page.tree} />;
      case 'tables':
      case 'places':
        return standingTables(page);
      default:
        return swissTablesOf(page);
    }
  }
  return <>{body(props.page)}</>;
}
