import { createResource, createSignal, For, Index, Show, type JSX } from 'solid-js';
import { t, type TableWords } from '../../i18n/columns';
import { tableWordsOf } from '../../i18n/registry';
import type { ColumnsAnswers, ColumnsQuestion } from '../../worker/transfer/tables';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/Select';
import styles from './CheckColumns.module.css';
import { Choices } from './Choices';
import { ColumnsTable } from './ColumnsTable';
import { Outcome } from './Outcome';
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
                    <Select
                      options={props.question.sheets.map((label, value) => ({ value, label }))}
                      value={props.question.sheet}
                      onChange={(sheet) => restart({ sheet })}
                    />
                  </label>
                </Show>
                <Show when={props.question.tables.length > 1}>
                  <label>
                    {t.holds}
                    <Select
                      options={props.question.tables.map((value, at) => ({
                        value,
                        label: allWords.latest?.[at]?.name ?? '',
                      }))}
                      value={props.question.table}
                      onChange={(chosen) => restart({ sheet: props.question.sheet, table: chosen })}
                    />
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
                <Select
                  options={[t.noHeadings, ...props.question.topRows].map((label, at) => ({
                    value: at - 1,
                    label,
                  }))}
                  value={props.question.header}
                  onChange={(header) => change({ header })}
                />
              </label>
            </div>
            <div class={styles.column}>
              <Outcome of={props.question.outcome}>
                {(made, notices) => (
                  <>
                    <div class={styles.previews}>
                      <For each={made().previews}>
                        {(preview) => <PreviewTable preview={preview} words={table()} />}
                      </For>
                    </div>
                    <p class="muted">{notices()}</p>
                  </>
                )}
              </Outcome>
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
