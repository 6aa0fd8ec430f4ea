import { ArrowLeft, Printer } from 'lucide';
import { createMemo, createSignal, onMount, Show, untrack, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { analysis } from '../../../i18n/tournaments/analysis';
import { t } from '../../../i18n/tournaments/board';
import type { Printed } from '../../../worker/tournaments/views/sheets';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Check, PageSelect } from '../choices';
import { useTournament } from '../context';
import styles from './PrintView.module.css';
import type { Sheet } from './sheet-list';

const words = analysis.print;

/** Shows a sheet as it will be printed. The controls above it are left off the paper. */
export function PrintPreview(props: {
  readonly sheets: readonly Sheet[];
  /** The id of the sheet that it opens on. */
  readonly initial: string;
  readonly onBack: () => void;
}): JSX.Element {
  const { overview } = useTournament();
  const [chosen, setChosen] = createSignal(untrack(() => props.initial));
  const sheet = createMemo(() => props.sheets.find(({ id }) => id === chosen()) ?? props.sheets[0]);
  const [first, setFirst] = createSignal(0);
  const [parts, setParts] = createSignal<Printed<unknown>>();
  const [blank, setBlank] = createSignal(false);
  endOnBack(() => props.onBack());

  function choose(wanted: string): void {
    setParts(undefined);
    setFirst(0);
    setChosen(wanted);
  }

  return (
    <div class={styles.view}>
      <div class={`${styles.controls ?? ''} screen-only`}>
        <Button
          ref={(button) => onMount(() => button.focus())}
          icon={ArrowLeft}
          onClick={() => props.onBack()}
        >
          {words.back}
        </Button>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t.actions.print}
        </Button>
        <Segmented
          label={words.sheet}
          options={props.sheets.map(({ id, label }) => ({ value: id, label }))}
          value={sheet()?.id ?? ''}
          onChange={choose}
        />
      </div>
      <div class={`${styles.controls ?? ''} screen-only`}>
        <Show when={parts()}>
          {(known) => (
            <PageSelect
              label={words.part}
              total={known().total}
              size={known().perPart}
              start={first()}
              onChange={setFirst}
            />
          )}
        </Show>
        <Show when={sheet()?.hasResults && overview().started}>
          <Check label={words.blank} value={blank()} onChange={setBlank} />
        </Show>
      </div>
      <div
        class={styles.sheet}
        data-sheet={sheet()?.id}
        style={{ '--participants': overview().participants.length }}
      >
        <Dynamic component={sheet()?.Body} blank={blank()} first={first()} onParts={setParts} />
      </div>
    </div>
  );
}
