import { createMemo, createSignal, Index, untrack, type JSX, type ParentProps } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { analysis } from '../../../i18n/tournaments/analysis';
import { PageSelect } from '../choices';
import { useStageInView, useStage, useTournament } from '../context';
import { sideText } from '../phrases';
import styles from './CrossTable.module.css';
import { Scroller } from './Scroller';
import panel from './StandingsPanel.module.css';
import { OutcomeChip } from './OutcomeChip';

/** A larger league is shown one square of this size at a time. */
const SIZE = 24;

export default function CrossTable(props: ParentProps): JSX.Element {
  const { doc } = useTournament();
  const inView = useStageInView();
  const stage = useStage('round-robin');
  const { id } = untrack(stage);
  const group = (): number => inView.group() ?? 0;
  const count = createMemo(
    () => stage().entrants.filter((entrant) => entrant.group === group()).length,
  );
  const [top, setTop] = createSignal(0);
  const [left, setLeft] = createSignal(0);
  const within = (start: number): number => (start < count() ? start : 0);
  const table = doc.view((service) =>
    service.crossTable(id, group(), within(top()), within(left()), SIZE),
  );

  return (
    <>
      <div class={panel.controls}>
        {props.children}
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
                    <span>{sideText(column())}</span>
                  </th>
                )}
              </Index>
            </tr>
          </thead>
          <tbody>
            <Index each={table()?.rows}>
              {(row) => (
                <tr>
                  <th scope="row">{sideText(row())}</th>
                  <Index each={row().cells}>
                    {(meetings, column) => (
                      <td data-self={table()?.columns[column]?.entrant === row().entrant}>
                        <Index each={meetings()}>
                          {(meeting) => (
                            <OutcomeChip
                              outcome={meeting().outcome}
                              score={
                                stage().rules.results !== 'outcomes'
                                  ? meeting().score?.join('–')
                                  : undefined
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
