import { createResource, createSignal, For, Index, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/layers';
import { kindNamesOf } from '../../i18n/registry';
import type { LayerRow, LayersAnswers, LayersQuestion } from '../../worker/transfer/layers';
import { BoardCanvas } from '../combining/BoardView';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './CheckLayers.module.css';
import { Outcome } from './Outcome';
import type { QuestionProps } from './question-props';

function nameOf({ layer, label }: LayerRow): string {
  return [layer || t.unnamed, label].filter(Boolean).join(': ');
}

function detailOf({ holds, count, hasShapes, isHidden }: LayerRow): string {
  const details = [t.holds[holds](count), hasShapes && t.hasShapes, isHidden && t.hidden];
  return details.filter(Boolean).join(', ');
}

/** Lists each layer and class of a map with what it becomes, beside the board that would open. */
export default function CheckLayers(
  props: QuestionProps<LayersQuestion, LayersAnswers>,
): JSX.Element {
  const [names] = createResource(() => props.question.kind, kindNamesOf);
  const [becomes, setBecomes] = createSignal<Readonly<Record<number, string>>>({});
  const choose = (row: number, choice: string): void =>
    props.onChange({ becomes: setBecomes({ ...becomes(), [row]: choice }) });

  function Row(own: { readonly row: LayerRow; readonly at: number }): JSX.Element {
    const chosen = (): string => becomes()[own.at] ?? own.row.becomes;
    return (
      <li data-used={chosen() !== ''}>
        <span class={styles.icon}>
          <Show when={props.question.choices[chosen()]}>
            {(picture) => <BoardCanvas picture={picture()} />}
          </Show>
        </span>
        <p>
          <b>{nameOf(own.row)}</b> <small>{detailOf(own.row)}</small>
        </p>
        <Show when={own.row.holds !== 'image'} fallback={<span class="muted">{t.leftOut}</span>}>
          <select
            aria-label={nameOf(own.row)}
            onChange={(event) => choose(own.at, event.currentTarget.value)}
          >
            <For each={['', ...Object.keys(props.question.choices)]}>
              {(choice) => (
                <option value={choice} selected={choice === chosen()}>
                  {choice ? names()?.[choice] : t.leaveOut}
                </option>
              )}
            </For>
          </select>
        </Show>
      </li>
    );
  }

  return (
    <Dialog title={t.title} wide onClose={props.onClose}>
      <div class={styles.layout}>
        <p class={`muted ${styles.lead}`}>{t.lead(props.fileName)}</p>
        <div class={styles.choices}>
          <ul aria-label={t.layers}>
            <Index each={props.question.rows} fallback={<li>{t.none}</li>}>
              {(row, at) => <Row row={row()} at={at} />}
            </Index>
          </ul>
        </div>
        <div class={styles.outcome}>
          <Outcome of={props.question.outcome}>
            {(made, notices) => (
              <>
                <div
                  class={styles.preview}
                  tabindex="0"
                  role="img"
                  aria-label={t.preview(made().picture.rows, made().picture.columns)}
                >
                  <div
                    style={{ '--rows': made().picture.rows, '--columns': made().picture.columns }}
                  >
                    <BoardCanvas picture={made().picture} />
                  </div>
                </div>
                <section class={`muted ${styles.remarks}`} tabindex="0" aria-label={t.remarks}>
                  {notices()}
                </section>
              </>
            )}
          </Outcome>
        </div>
        <div class={`form-actions ${styles.actions}`}>
          <Button onClick={props.onClose}>{t.cancel}</Button>
          <Button variant="primary" disabled={!props.question.outcome.ok} onClick={props.onOpen}>
            {t.open}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
