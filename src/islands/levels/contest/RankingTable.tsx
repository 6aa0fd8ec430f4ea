import { Bot, Copy, Trash2 } from 'lucide';
import { Index, Show, type JSX } from 'solid-js';
import type { RankedRun, RunRanking } from '../../../domain/levels/contest/ranking';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels/contest';
import { t as editor } from '../../../i18n/levels/editor';
import { t as play } from '../../../i18n/levels/play';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { clock } from '../play/clock';
import { playerName } from '../play/player-name';
import styles from './Contest.module.css';
import { noteOn } from './exports';

interface RankingTableProps {
  readonly ranking: RunRanking;
  /** Then it runs in columns, so that a whole class is in view. */
  readonly isProjected: boolean;
  readonly onRemove: (name: string | undefined) => void;
}

const PROJECTED = { rows: 16, columns: 3 } as const;

function inColumns(rows: readonly RankedRun[]): RankedRun[][] {
  const count = Math.min(PROJECTED.columns, Math.ceil(rows.length / PROJECTED.rows));
  const height = Math.ceil(rows.length / count);
  return Array.from({ length: count }, (_, at) => rows.slice(at * height, (at + 1) * height));
}

function Row(props: Omit<RankingTableProps, 'ranking'> & { readonly run: RankedRun }): JSX.Element {
  return (
    <tr>
      <td>
        <b data-place={props.run.place}>{props.run.place}</b>
      </td>
      <th scope="row">{playerName(props.run.name)}</th>
      <td>{clock(props.run.steps, 2)}</td>
      <td>{number(props.run.coins)}</td>
      <td class={styles.note}>
        <Show when={noteOn(props.run)}>
          {(note) => (
            <span title={note()}>
              <Icon of={Copy} />
              <span classList={{ 'visually-hidden': props.isProjected }}>{note()}</span>
            </span>
          )}
        </Show>
      </td>
      <Show when={!props.isProjected}>
        <td class={`${styles.remove} screen-only`}>
          <Button
            variant="quiet"
            icon={Trash2}
            label={t.remove(playerName(props.run.name))}
            onClick={() => props.onRemove(props.run.name)}
          />
        </td>
      </Show>
    </tr>
  );
}

export function RankingTable(props: RankingTableProps): JSX.Element {
  const columns = (): (readonly RankedRun[])[] =>
    props.isProjected ? inColumns(props.ranking.rows) : [props.ranking.rows];
  return (
    <>
      <div class={styles.tables}>
        <Index each={columns()}>
          {(rows) => (
            <table aria-label={editor.menu.ranking}>
              <thead>
                <tr>
                  <th scope="col">{t.columns.place}</th>
                  <th scope="col">{t.columns.name}</th>
                  <th scope="col">{t.columns.time}</th>
                  <th scope="col">{t.columns.coins}</th>
                  <th scope="col" colspan={props.isProjected ? 1 : 2}>
                    <span class="visually-hidden">{t.columns.note}</span>
                  </th>
                </tr>
              </thead>
              <tbody>
                <Index each={rows()}>
                  {(run) => (
                    <Row run={run()} isProjected={props.isProjected} onRemove={props.onRemove} />
                  )}
                </Index>
              </tbody>
            </table>
          )}
        </Index>
      </div>
      <Show when={props.isProjected && props.ranking.rows.some(noteOn)}>
        <p class={styles.legend}>
          <Icon of={Copy} />
          {t.marked}
        </p>
      </Show>
      <Show when={props.ranking.computer}>
        {(run) => (
          <p class={styles.legend}>
            <Icon of={Bot} />
            {t.computer(play.computer, clock(run().steps, 2))}
          </p>
        )}
      </Show>
    </>
  );
}
