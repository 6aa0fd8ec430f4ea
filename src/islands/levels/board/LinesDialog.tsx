import { Trash } from 'lucide';
import { For, untrack, type JSX } from 'solid-js';
import { AXES, MOST_LINES, type Axis } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels/editor';
import { linesText } from '../../../i18n/levels/dialogs';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { NumberField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { notify } from '../../ui/toasts';
import { useEditor } from '../editor/editor';

import styles from './dialogs.module.css';
import { Sizes } from './Sizes';

function LineForm(props: { readonly axis: Axis }): JSX.Element {
  const editor = useEditor();
  const axis = untrack(() => props.axis);
  const words = linesText[axis];
  const length = (): number => editor.level()[`${axis}s`];
  const first = { number: untrack(editor.cursor)[axis] + 1, count: 1 };
  let action: 'delete' | 'before' | 'after' = 'before';

  async function send({ number, count }: typeof first): Promise<boolean> {
    const chosen = action;
    const lines = { axis, index: chosen === 'after' ? number : number - 1, count };
    const isDone = await editor.save((service) =>
      chosen === 'delete' ? service.deleteLines(lines) : service.insertLines(lines),
    );
    if (isDone)
      notify(
        chosen === 'delete' ? words.deleted(number, number + count - 1) : words.inserted(count),
      );
    return isDone;
  }

  const form = createForm({
    key: `${axis}s`,
    saved: () => ({ ...first, number: Math.min(first.number, length()) }),
    save: (_, values) => send(values),
    isCommand: true,
  });

  return (
    <Form form={form}>
      <fieldset class={styles.lines}>
        <legend>{words.heading}</legend>
        <NumberField form={form} name="number" label={words.number} min={1} max={length()} />
        <NumberField
          form={form}
          name="count"
          label={linesText.howMany}
          min={1}
          max={MOST_LINES[axis]}
        />
        <div>
          <Button type="submit" onClick={() => (action = 'before')}>
            {words.before}
          </Button>
          <Button type="submit" onClick={() => (action = 'after')}>
            {words.after}
          </Button>
          <Button type="submit" variant="danger" icon={Trash} onClick={() => (action = 'delete')}>
            {words.delete}
          </Button>
        </div>
      </fieldset>
    </Form>
  );
}

/** Deletes rows or columns from a number on, or inserts some beside it. */
export default function LinesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { level } = useEditor();
  return (
    <Dialog title={t.board.lines} onClose={props.onClose}>
      <p class={styles.note}>
        <strong>{t.board.size(level().rows, level().columns)}.</strong> {linesText.note}
      </p>
      <Sizes />
      <For each={AXES}>{(axis) => <LineForm axis={axis} />}</For>
    </Dialog>
  );
}
