import { Trash } from 'lucide';
import { createSignal, For, untrack, type JSX } from 'solid-js';
import { AXES, MOST_LINES, type Axis } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels';
import { linesText } from '../../../i18n/levels/dialogs';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { notify } from '../../ui/toasts';
import { refuseEdit, useEditor } from '../editor/editor';
import { NumberField } from '../NumberField';
import styles from './dialogs.module.css';

function LineForm(props: { readonly axis: Axis }): JSX.Element {
  const editor = useEditor();
  const axis = untrack(() => props.axis);
  const words = linesText[axis];
  const length = (): number => editor.level()[`${axis}s`];
  const [typed, setTyped] = createSignal(String(untrack(editor.cursor)[axis] + 1));
  const [count, setCount] = createSignal('1');

  async function remove(): Promise<void> {
    const number = Number(typed());
    if (await editor.edit((service) => service.deleteLine(axis, number - 1))) {
      notify(words.deleted(number));
    }
  }

  async function insert(side: 'before' | 'after'): Promise<void> {
    const number = Number(typed());
    if (!(number >= 1 && number <= length())) {
      refuseEdit({ code: 'no-such-line', axis, count: length() });
      return;
    }
    const lines = { axis, index: side === 'before' ? number - 1 : number, count: Number(count()) };
    if (await editor.edit((service) => service.insertLines(lines))) {
      notify(words.inserted(lines.count));
    }
  }

  return (
    <fieldset class={styles.lines}>
      <legend>{words.heading}</legend>
      <NumberField label={words.number} value={typed()} max={length()} onInput={setTyped} />
      <Button variant="danger" icon={Trash} onClick={() => void remove()}>
        {words.delete}
      </Button>
      <NumberField
        label={linesText.howMany}
        value={count()}
        max={MOST_LINES[axis]}
        onInput={setCount}
      />
      <div>
        <Button onClick={() => void insert('before')}>{words.before}</Button>
        <Button onClick={() => void insert('after')}>{words.after}</Button>
      </div>
    </fieldset>
  );
}

/** Deletes a row or a column by its number, or inserts some beside it. */
export default function LinesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { level } = useEditor();
  return (
    <Dialog title={t.board.lines} onClose={props.onClose}>
      <p class={styles.note}>
        <strong>{t.board.size(level().rows, level().columns)}.</strong> {linesText.note}
      </p>
      <For each={AXES}>{(axis) => <LineForm axis={axis} />}</For>
    </Dialog>
  );
}
