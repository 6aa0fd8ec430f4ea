import { Combine } from 'lucide';
import { createResource, createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../i18n/combining';
import { t as forms } from '../../i18n/forms';
import { partWordsOf } from '../../i18n/registry';
import type { PartWords } from '../../i18n/wording';
import type { ComparisonOutline } from '../../worker/combining/service';
import type { DocumentHandle } from '../engine/document-handle';
import { createListing } from '../library/listing';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { BoardView } from './BoardView';
import styles from './combining.module.css';
import { createComparison, type OpenComparison } from './comparison';
import { ItemRow } from './ItemRow';

/** From this many conflicts on, they can all be answered at once. */
const MANY_CONFLICTS = 3;

interface DifferencesProps {
  readonly comparison: OpenComparison;
  readonly outline: ComparisonOutline;
  readonly words: PartWords;
  readonly titles: readonly string[];
}

function Differences(props: DifferencesProps): JSX.Element {
  const [current, setCurrent] = createSignal<number>();
  const hidden = (): number => props.outline.size - props.comparison.items().length;
  return (
    <Show when={props.outline.size > 0} fallback={<p class={styles.nothing}>{t.nothingNew}</p>}>
      <Show when={!props.outline.hasSharedVersions}>
        <p class="muted">{t.noSharedVersion}</p>
      </Show>
      <Show when={props.outline.isInDoubt && props.outline.conflicts > 0}>
        <p class="muted">{t.inDoubt}</p>
      </Show>
      <Show when={props.comparison.marked()}>
        {(marked) => (
          <BoardView marked={marked()} conflicts={props.outline.conflicts} current={current()} />
        )}
      </Show>
      <Show when={props.outline.conflicts >= MANY_CONFLICTS}>
        <div class="row">
          <Button onClick={() => props.comparison.chooseForAllConflicts('mine')}>
            {t.allMine}
          </Button>
          <Button onClick={() => props.comparison.chooseForAllConflicts(0)}>{t.allTheirs}</Button>
        </div>
      </Show>
      <ul class={styles.items}>
        <Index each={props.comparison.items()}>
          {(item, index) => (
            <ItemRow
              item={item()}
              number={props.comparison.marked()?.areas[index] && index + 1}
              choice={props.comparison.choiceAt(index)}
              isUnapplied={props.comparison.unapplied().has(index)}
              words={props.words}
              titleOf={(source) => props.titles[source] ?? ''}
              showsSource={props.titles.length > 1}
              onChoose={(choice) => props.comparison.choose(setCurrent(index), choice)}
            />
          )}
        </Index>
        <Show when={hidden() > 0}>
          <li>
            <Button onClick={() => void props.comparison.showMore()}>{t.showMore(hidden())}</Button>
          </li>
        </Show>
      </ul>
    </Show>
  );
}

interface CombineDialogProps {
  readonly doc: DocumentHandle;
  /** The ids of the documents to combine into `doc`. */
  readonly sources: readonly string[];
  readonly onClose: () => void;
}

export default function CombineDialog(props: CombineDialogProps): JSX.Element {
  const { doc, sources: offered, onClose } = untrack(() => ({ ...props }));
  const [sources, setSources] = createSignal(offered);
  const comparison = createComparison(doc, sources);
  const [words] = createResource(() => partWordsOf(doc.kind));
  const listing = createListing();
  const [isCombining, setIsCombining] = createSignal(false);
  const isReady = (): boolean =>
    !!comparison.outline() && comparison.openConflicts() === 0 && sources().length > 0;

  /** Helpers' copies share a title, so their files' names tell them apart where those differ. */
  function titleOf(id: string | undefined): string {
    const answer = listing();
    const all = answer?.ok ? answer.value.entries.filter((each) => offered.includes(each.id)) : [];
    const entry = all.find((each) => each.id === id);
    const isTold = all.length > 1 && new Set(all.map(({ origin }) => origin)).size === all.length;
    return (isTold && entry?.origin) || (entry?.title ?? '');
  }

  function toggleSource(id: string): void {
    setSources((ids) => offered.filter((each) => (each === id) !== ids.includes(each)));
  }

  async function combine(): Promise<void> {
    setIsCombining(true);
    if (await comparison.combine().finally(() => setIsCombining(false))) onClose();
  }

  return (
    <Dialog title={t.combine} wide onClose={onClose}>
      <Show
        when={offered.length > 1}
        fallback={<p>{t.into(titleOf(offered[0]), doc.status().title)}</p>}
      >
        <div class={styles.sources} role="group" aria-label={t.intoSeveral(doc.status().title)}>
          <span aria-hidden="true">{t.intoSeveral(doc.status().title)}</span>
          <For each={offered}>
            {(id) => (
              <label class="check">
                <input
                  type="checkbox"
                  checked={sources().includes(id)}
                  onChange={() => toggleSource(id)}
                />
                {titleOf(id)}
              </label>
            )}
          </For>
        </div>
      </Show>
      <div class={styles.differences}>
        <Show when={words()} keyed>
          {(wording) => (
            <Show when={comparison.outline()}>
              {(outline) => (
                <Differences
                  comparison={comparison}
                  outline={outline()}
                  words={wording}
                  titles={sources().map(titleOf)}
                />
              )}
            </Show>
          )}
        </Show>
      </div>
      <div class={`form-actions ${styles.actions}`}>
        <p role="status">
          <Show
            when={comparison.outline() === undefined || isCombining()}
            fallback={t.standing(comparison.openConflicts(), comparison.unapplied().size)}
          >
            <progress class={styles.progress} aria-label={t.comparing} />
          </Show>
        </p>
        <Button onClick={() => onClose()}>{forms.cancel}</Button>
        <Button
          variant="primary"
          icon={Combine}
          disabled={!isReady() || isCombining()}
          onClick={() => void combine()}
        >
          {t.combine}
        </Button>
      </div>
    </Dialog>
  );
}
