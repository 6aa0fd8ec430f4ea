import { Pencil, Trash2 } from 'lucide';
import { createEffect, createSignal, Index, on, Show, untrack, type JSX } from 'solid-js';
import { language, number } from '../../i18n/language';
import { t } from '../../i18n/workbench/bench';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/form/fields';
import { createForm, Form } from '../ui/form/Form';
import styles from './BenchView.module.css';
import { edit, type BenchDoc } from './commands';

interface OperationListProps {
  readonly doc: BenchDoc;
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

/** The document itself. Any operation can be gone back to, changed or removed. */
export function OperationList(props: OperationListProps): JSX.Element {
  const doc = untrack(() => props.doc);
  const labels = doc.view((service) => service.labels(props.chosen, language));
  const [changing, setChanging] = createSignal<number>();
  let list: HTMLOListElement | undefined;
  createEffect(
    on(labels, () => {
      const chosen = list?.querySelector<HTMLElement>('[aria-current=true]');
      if (list && chosen)
        list.scrollLeft = chosen.offsetLeft - (list.clientWidth - chosen.offsetWidth) / 2;
    }),
  );

  return (
    <div class={`${styles.list} screen-only`}>
      <ol ref={(element) => (list = element)} aria-label={t.operations}>
        <Index each={labels()}>
          {(item) => (
            <li>
              <button
                type="button"
                aria-current={item().index === props.chosen}
                onClick={() => props.onChoose(item().index)}
              >
                <b>{number(item().index + 1)}</b> {item().label}
              </button>
            </li>
          )}
        </Index>
      </ol>
      <Button
        variant="quiet"
        icon={Pencil}
        label={t.change}
        onClick={() => setChanging(props.chosen)}
      />
      <Button
        variant="danger"
        icon={Trash2}
        label={t.remove}
        onClick={() => void edit(doc, (service) => service.remove(props.chosen))}
      />
      <Show when={changing() !== undefined}>
        <ChangeDialog doc={doc} index={changing() ?? 0} onClose={() => setChanging(undefined)} />
      </Show>
    </div>
  );
}

function ChangeDialog(props: {
  readonly doc: BenchDoc;
  readonly index: number;
  readonly onClose: () => void;
}): JSX.Element {
  const [doc, index] = untrack(() => [props.doc, props.index] as const);
  const line = doc.view((service) => service.line(index, language));
  const form = createForm({
    key: `operation ${index}`,
    saved: () => ({ line: line() ?? '' }),
    save: (_, values) => edit(doc, (service) => service.replace(index, values.line)),
    onDone: () => props.onClose(),
  });
  return (
    <Show when={line() !== undefined}>
      <Dialog title={t.change} onClose={props.onClose}>
        <Form form={form} action={t.save} onCancel={props.onClose}>
          <TextField
            form={form}
            name="line"
            label={t.operation}
            autocapitalize="off"
            spellcheck={false}
          />
        </Form>
      </Dialog>
    </Show>
  );
}
