import { createMemo, createSignal, Index, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import { analysis } from '../../../i18n/tournaments/analysis';
import { useTournament } from '../context';
import { PageSelect } from '../PageSelect';
import styles from './CrossTable.module.css';
import { Scroller } from './Scroller';
import panel from './StandingsPanel.module.css';
import { VerdictChip } from './VerdictChip';

/** A larger league is shown one square of this size at a time. */
const SIZE = 24;

export default function CrossTable(): JSX.Element {
  const { doc, overview } = useTournament();
  const count = createMemo(() => overview().participants.length);
  const [top, setTop] = createSignal(0);
  const [left, setLeft] = createSignal(0);
  const within = (start: number): number => (start < count() ? start : 0);
  const table = doc.heavyView((service) => service.crossTable(within(top()), within(left()), SIZE));

  return (
    <>
      <div class={panel.controls}>
        <p>{analysis.cross.lead}</p>
        <PageSelect
          label={analysis.cross.rows}
          total={count()}
          size={SIZE}
          start={top()}
          onChange={setTop}
        />
        <PageSelect
          label={analysis.cross.columns}
          total={count()}
          size={SIZE}
          start={left()}
          onChange={setLeft}
        />
      </div>
      <Scroller label={t.views.cross}>
        <table class={styles.cross} aria-label={t.views.cross}>
          <thead>
            <tr>
              <td />
              <Index each={table()?.columns}>
                {(column) => (
                  <th scope="col">
                    <span>{column().name}</span>
                  </th>
                )}
              </Index>
            </tr>
          </thead>
          <tbody>
            <Index each={table()?.rows}>
              {(row) => (
                <tr>
                  <th scope="row">{row().name}</th>
                  <Index each={row().cells}>
                    {(meetings, column) => (
                      <td data-self={table()?.columns[column]?.participant === row().participant}>
                        <Index each={meetings()}>
                          {(meeting) => (
                            <VerdictChip
                              verdict={meeting().verdict}
                              score={
                                overview().settings.scores ? meeting().score?.join('–') : undefined
                              }
                            />
                          )}
                        </Index>
                      </td>
                    )}
                  </Index>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
