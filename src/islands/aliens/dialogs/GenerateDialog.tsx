import { createSignal, For, onCleanup, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/aliens';
import { reports } from '../../../i18n/aliens/reports';
import { number } from '../../../i18n/language';
import { word } from '../../../i18n/wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { FormProblem } from '../../ui/FormProblem';
import { notify } from '../../ui/toasts';
import { useRoster } from '../context';
import styles from './dialogs.module.css';

const AMOUNTS = [1, 100, 10_000, 100_000];

export default function GenerateDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { doc, show } = useRoster();
  const [amount, setAmount] = createSignal('100');
  const [isBusy, setIsBusy] = createSignal(false);
  const [problem, setProblem] = createSignal<string>();
  let isClosed = false;
  onCleanup(() => (isClosed = true));

  async function generate(wanted: number): Promise<void> {
    setProblem(undefined);
    setIsBusy(true);
    const result = await doc
      .edit((service) => service.generate(wanted))
      .finally(() => setIsBusy(false));
    if (!result.ok) return void setProblem(word(reports, result.problem));
    // The worker cannot be interrupted, so cancelling takes the aliens back as they arrive.
    if (isClosed) return doc.editPort((port) => port.undo());
    show(result.value);
    props.onClose();
    notify(t.generated(wanted));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isBusy()) void generate(Number(amount()));
  }

  return (
    <Dialog title={t.generateAliens} onClose={props.onClose}>
      <form class={styles.form} novalidate onSubmit={submit}>
        <p>{t.generateHint}</p>
        <label class="field">
          {t.howMany}
          <input
            type="number"
            inputmode="numeric"
            min="1"
            autofocus
            value={amount()}
            onInput={(event) => setAmount(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <For each={AMOUNTS}>
            {(preset) => (
              <Button
                aria-pressed={Number(amount()) === preset}
                onClick={() => setAmount(String(preset))}
              >
                {number(preset)}
              </Button>
            )}
          </For>
        </div>
        <FormProblem text={problem()} />
        <div class={styles.buttons}>
          <Show when={isBusy()}>
            <progress aria-label={t.generating} />
          </Show>
          <Button onClick={() => props.onClose()}>{t.cancel}</Button>
          <Button type="submit" variant="primary" aria-disabled={isBusy()}>
            {isBusy() ? t.generating : t.generate}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
