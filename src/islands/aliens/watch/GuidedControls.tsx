import { Play, SkipForward, Trophy } from 'lucide';
import { createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { ATTRIBUTES, type Attribute } from '../../../domain/aliens/constants';
import type { CriterionRequest } from '../../../domain/aliens/criterion';
import { t } from '../../../i18n/aliens';
import type { GuidedView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Emblem } from '../emblems/Emblem';
import styles from './Console.module.css';
import type { Selection } from './selection';

type By = CriterionRequest['by'];

const WAYS = (['one', 'two', 'total'] as const).map((value) => ({ value, label: t.by[value] }));

/** The button that was pressed goes as a battle starts or ends, so its successor takes the focus. */
function inheritFocus(button: HTMLElement): void {
  onMount(() => {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  });
}

function namesOf(attributes: readonly Attribute[]): string[] {
  return attributes.map((attribute) => t.columns[attribute]);
}

function Battle(props: { readonly view: GuidedView; readonly selection: Selection }): JSX.Element {
  const criterion = (): string =>
    props.view.attributes.length > 2 ? t.columns.total : namesOf(props.view.attributes).join(' + ');
  return (
    <>
      <div class={styles.row}>
        <p class={styles.ranking}>
          <strong>
            {criterion()}: {props.view.score} · {t.place(props.view.place, props.view.size)}
          </strong>
          <span>{t.sorts[props.view.sort]}</span>
        </p>
        <Show when={props.view.upcoming.length > 0} fallback={<p>{t.lastOne}</p>}>
          <ol class={styles.queue} aria-label={t.upNext}>
            <For each={props.view.upcoming}>
              {(name) => (
                <li title={name}>
                  <Emblem name={name} />
                  <span class="visually-hidden">{name}</span>
                </li>
              )}
            </For>
          </ol>
        </Show>
      </div>
      <div class={styles.row}>
        <Button
          variant="primary"
          class={styles.main}
          icon={Trophy}
          onClick={() => props.selection.win()}
        >
          {t.win}
        </Button>
        <Button
          ref={inheritFocus}
          class={styles.wide}
          icon={SkipForward}
          onClick={() => props.selection.next()}
        >
          {t.next}
        </Button>
        <Button onClick={() => props.selection.stop()}>{t.stop}</Button>
      </div>
      <Show when={props.view.fallbacks.length > 0}>
        <p role="status" class={styles.fallback}>
          {t.fallback(namesOf(props.view.fallbacks))}
        </p>
      </Show>
    </>
  );
}

export function GuidedControls(props: { readonly selection: Selection }): JSX.Element {
  const [by, setBy] = createSignal<By>('one');
  const [pressed, setPressed] = createSignal<readonly Attribute[]>([]);
  const chosen = (): readonly Attribute[] =>
    by() === 'total' ? ATTRIBUTES : pressed().slice(by() === 'one' ? -1 : -2);
  const battle = (): GuidedView | undefined => {
    const view = props.selection.view();
    return view.mode === 'guided' ? view : undefined;
  };

  /** One more than there is room for pushes the oldest choice out. */
  function toggle(attribute: Attribute): void {
    const others = chosen().filter((other) => other !== attribute);
    setPressed(others.length < chosen().length ? others : [...others, attribute]);
  }

  function start(): void {
    const [first, second] = chosen();
    props.selection.startGuided({ by: by(), first, second });
  }

  return (
    <Show
      when={battle()}
      fallback={
        <>
          <div class={styles.row}>
            <Segmented
              class={styles.wide}
              label={t.rankBy}
              options={WAYS}
              value={by()}
              onChange={setBy}
            />
          </div>
          <div class={styles.attributes}>
            <For each={ATTRIBUTES}>
              {(attribute) => (
                <Button
                  aria-pressed={chosen().includes(attribute)}
                  disabled={by() === 'total'}
                  onClick={() => toggle(attribute)}
                >
                  {t.columns[attribute]}
                </Button>
              )}
            </For>
          </div>
          <div class={styles.row}>
            <Button
              ref={inheritFocus}
              variant="primary"
              class={styles.main}
              icon={Play}
              onClick={start}
            >
              {t.start}
            </Button>
          </div>
        </>
      }
    >
      {(view) => <Battle view={view()} selection={props.selection} />}
    </Show>
  );
}
