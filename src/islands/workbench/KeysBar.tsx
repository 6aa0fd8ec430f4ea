import { Dices } from 'lucide';
import { createEffect, createSignal, Index, Show, type JSX } from 'solid-js';
import { BENCH_LIMITS, FILL_ORDERS, type FillOrder } from '../../domain/workbench/constants';
import { t } from '../../i18n/workbench/bench';
import type { BenchOverview } from '../../worker/workbench/views';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { createEdits } from '../ui/form/edits';
import { NumberField } from '../ui/form/fields';
import { createForm, Form } from '../ui/form/Form';
import { showText } from '../ui/form/input';
import { Segmented } from '../ui/Segmented';
import styles from './BenchView.module.css';
import { edit, type BenchDoc } from './commands';

interface KeysBarProps {
  readonly doc: BenchDoc;
  readonly overview: BenchOverview;
  readonly isPresenting: boolean;
}

/** The field for keys, and a button for each of the structure's operations. */
export function KeysBar(props: KeysBarProps): JSX.Element {
  const draft = createEdits({
    key: () => 'keys',
    saved: () => ({ text: '' }),
    labelOf: () => t.keys,
  });
  const [isFilling, setIsFilling] = createSignal(false);

  /**
   * Empties the field at once, ready for the next keys, and puts the text back if it is refused.
   */
  async function run(operation?: BenchOverview['operations'][number]): Promise<void> {
    const text = operation?.takesKeys === false ? '' : draft.values().text;
    if (text) draft.discard();
    await edit(
      props.doc,
      (service) => service.append(text, operation?.name),
      () => {
        if (text && !draft.isChanged()) draft.set({ text });
      },
    );
  }

  /**
   * Keeps pasted lines apart. A one-line field would join them with spaces, and so run a graph's
   * edges together.
   */
  function paste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const text = event.clipboardData?.getData('text').trim() ?? '';
    if (!text.includes('\n')) return;
    const field = event.currentTarget;
    event.preventDefault();
    field.setRangeText(
      text.replace(/\s*\n/g, '; '),
      field.selectionStart ?? 0,
      field.selectionEnd ?? 0,
      'end',
    );
    draft.set({ text: field.value });
  }

  function attach(field: HTMLInputElement): void {
    showText(field, () => draft.values().text);
    createEffect(
      () => props.isPresenting && matchMedia('(pointer: fine)').matches && field.focus(),
    );
  }

  return (
    <div class={`${styles.keys} screen-only`}>
      <label>
        {t.keys}
        <input
          ref={attach}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="go"
          placeholder={t.suchAs(props.overview.sample)}
          onInput={(event) => draft.set({ text: event.currentTarget.value })}
          onKeyDown={(event) => event.key === 'Enter' && draft.isChanged() && void run()}
          onPaste={paste}
        />
      </label>
      <Index each={props.overview.operations}>
        {(operation, index) => (
          <Button
            variant={index === 0 ? 'primary' : undefined}
            data-repeats={operation().takesKeys ? undefined : ''}
            onClick={() => void run(operation())}
          >
            {operation().label}
          </Button>
        )}
      </Index>
      <Button variant="quiet" icon={Dices} onClick={() => setIsFilling(true)}>
        {t.fill}
      </Button>
      <Show when={isFilling()}>
        <FillDialog doc={props.doc} onClose={() => setIsFilling(false)} />
      </Show>
    </div>
  );
}

function FillDialog(props: { readonly doc: BenchDoc; readonly onClose: () => void }): JSX.Element {
  const form = createForm<{ count: number; order: FillOrder }>({
    key: 'fill',
    isCommand: true,
    saved: () => ({ count: 10, order: 'random' }),
    save: (_, { count, order }) => edit(props.doc, (service) => service.fill(order, count)),
    onDone: () => props.onClose(),
  });
  return (
    <Dialog title={t.fillTitle} onClose={props.onClose}>
      <Form form={form} action={t.fill} onCancel={props.onClose}>
        <NumberField form={form} name="count" label={t.howMany} min={1} max={BENCH_LIMITS.keys} />
        <Segmented
          label={t.order}
          value={form.values().order}
          options={FILL_ORDERS.map((value) => ({ value, label: t.orders[value] }))}
          onChange={(order) => form.set({ order })}
        />
      </Form>
    </Dialog>
  );
}
