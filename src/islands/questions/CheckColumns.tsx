import { createResource, createSignal, For, Index, Show, type JSX } from 'solid-js';
import { t, type TableWords } from '../../i18n/columns';
import { tableWordsOf } from '../../i18n/registry';
import type { ColumnsAnswers, ColumnsQuestion } from '../../worker/transfer/tables';
import { describeAll } from '../library/problems';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './CheckColumns.module.css';
import { Choices } from './Choices';
import { ColumnsTable } from './ColumnsTable';
import { PreviewTable } from './PreviewTable';
import type { QuestionProps } from './question-props';

/** Shows what a sheet was taken for, asks what is in doubt, and previews what would open. */
export default function CheckColumns(
  props: QuestionProps<ColumnsQuestion, ColumnsAnswers>,
): JSX.Element {
  const [allWords] = createResource(
    () => props.question.tables,
    (tables) => Promise.all(tables.map(tableWordsOf)),
  );
  const words = (): TableWords | undefined =>
    allWords.latest?.[props.question.tables.indexOf(props.question.table)];
  const [remarks] = createResource(
    () => props.question.outcome,
    (outcome) => describeAll(outcome.ok ? outcome.value.notices : [outcome.problem]),
  );
  const [answers, setAnswers] = createSignal<ColumnsAnswers>({});
  const columns = (): ColumnsQuestion['columns'] => answers().columns ?? props.question.columns;

  /** Another sheet or kind of table has other columns, so it starts from its own guess. */
  const restart = (changed: ColumnsAnswers): void => props.onChange(setAnswers(changed));
  const change = (changed: ColumnsAnswers): void => restart({ ...answers(), ...changed });

  return (
    <Dialog title={t.title} wide onClose={props.onClose}>
      <Show when={words()}>
        {(table) => (
          <div class={styles.layout}>
            <div class={styles.column}>
              <div class={styles.source}>
                <p class="muted">{t.lead(props.fileName)}</p>
                <Show when={props.question.sheets.length > 1}>
                  <label>
                    {t.sheet}
                    <select
                      onChange={(event) => restart({ sheet: event.currentTarget.selectedIndex })}
                    >
                      <Index each={props.question.sheets}>
                        {(name, at) => (
                          <option selected={at === props.question.sheet}>{name()}</option>
                        )}
                      </Index>
                    </select>
                  </label>
                </Show>
                <Show when={props.question.tables.length > 1}>
                  <label>
                    {t.holds}
                    <select
                      onChange={({ currentTarget: { selectedIndex } }) =>
                        restart({
                          sheet: props.question.sheet,
                          table: props.question.tables[selectedIndex],
                        })
                      }
                    >
                      <Index each={props.question.tables}>
                        {(name, at) => (
                          <option selected={name() === props.question.table}>
                            {allWords.latest?.[at]?.name}
                          </option>
                        )}
                      </Index>
                    </select>
                  </label>
                </Show>
              </div>

              <Show when={props.question.ways}>
                {(ways) => (
                  <Choices
                    question={table().which ?? ''}
                    options={ways().map(({ label }) => label)}
                    chosen={ways().findIndex((way) => way.columns.join() === columns().join())}
                    onChoose={(at) => change({ columns: ways()[at]?.columns ?? columns() })}
                  />
                )}
              </Show>
              <Index each={props.question.doubts}>
                {(doubt) => (
                  <Choices
                    question={table().doubt?.(doubt(), doubt().chosen)[0] ?? ''}
                    options={doubt().choices.map(
                      (choice) => table().doubt?.(doubt(), choice)[1] ?? choice,
                    )}
                    chosen={doubt().choices.indexOf(doubt().chosen)}
                    onChoose={(at) =>
                      change({
                        choices: {
                          ...answers().choices,
                          [doubt().code]: doubt().choices[at] ?? '',
                        },
                      })
                    }
                  />
                )}
              </Index>

              <ColumnsTable
                question={props.question}
                columns={columns()}
                words={table()}
                onChange={(changed) => change({ columns: changed })}
              />
              <label class={styles.headings}>
                {t.headings}
                <select
                  onChange={(event) => change({ header: event.currentTarget.selectedIndex - 1 })}
                >
                  <option selected={props.question.header < 0}>{t.noHeadings}</option>
                  <Index each={props.question.topRows}>
                    {(row, at) => <option selected={at === props.question.header}>{row()}</option>}
                  </Index>
                </select>
              </label>
            </div>
            <div class={styles.column}>
              <Show
                when={props.question.outcome.ok && props.question.outcome.value.previews}
                fallback={
                  <p class="warning" role="alert">
                    {remarks.latest}
                  </p>
                }
              >
                {(previews) => (
                  <>
                    <div class={styles.previews}>
                      <For each={previews()}>
                        {(preview) => <PreviewTable preview={preview} words={table()} />}
                      </For>
                    </div>
                    <p class="muted">{remarks.latest}</p>
                  </>
                )}
              </Show>
            </div>
            <div class={`form-actions ${styles.actions}`}>
              <Button onClick={props.onClose}>{t.cancel}</Button>
              <Button
                variant="primary"
                disabled={!props.question.outcome.ok}
                onClick={props.onOpen}
              >
                {t.open}
              </Button>
            </div>
          </div>
        )}
      </Show>
    </Dialog>
  );
}
