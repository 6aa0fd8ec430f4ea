import { For, onCleanup, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../../domain/constants';
import { reports } from '../../../i18n/aliens/reports';
import { t } from '../../../i18n/aliens/roster';
import { number } from '../../../i18n/language';
import { word } from '../../../i18n/wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { NumberField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { notify, refuse } from '../../ui/toasts';
import { useRoster } from '../context';

const AMOUNTS = [1, 100, 10_000, 100_000];

export default function GenerateDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { doc, show } = useRoster();
  let isClosed = false;
  onCleanup(() => (isClosed = true));

  async function generate(amount: number): Promise<boolean> {
    const result = await doc.edit((service) => service.generate(amount));
    if (!result.ok) refuse(word(reports, result.problem));
    // The worker cannot be interrupted, so if the dialog was cancelled, undo what it generated.
    else if (isClosed) await doc.undoOrRedo('undo');
    else {
      show(result.value);
      notify(t.generated(amount));
    }
    return result.ok && !isClosed;
  }

  const form = createForm({
    key: 'generate',
    saved: () => ({ amount: 100 }),
    save: (_, { amount }) => generate(amount),
    onDone: () => props.onClose(),
    isCommand: true,
  });

  return (
    <Dialog title={t.generateAliens} onClose={props.onClose}>
      <Form form={form} action={t.generate} onCancel={props.onClose}>
        <p>{t.generateHint}</p>
        <NumberField
          form={form}
          name="amount"
          label={t.howMany}
          min={1}
          max={LIMITS.aliens}
          autofocus
        />
        <div class="row">
          <For each={AMOUNTS}>
            {(amount) => (
              <Button
                aria-pressed={form.values().amount === amount}
                onClick={() => form.set({ amount })}
              >
                {number(amount)}
              </Button>
            )}
          </For>
          <Show when={form.isSending()}>
            <progress aria-label={t.generating} />
          </Show>
        </div>
      </Form>
    </Dialog>
  );
}
