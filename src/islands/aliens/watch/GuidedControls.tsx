import { Play, SkipForward, Trophy } from 'lucide';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { ATTRIBUTES, type Attribute } from '../../../domain/aliens/constants';
import type { CriterionRequest } from '../../../domain/aliens/ranking';
import { t } from '../../../i18n/aliens/roster';
import type { GuidedView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Emblem } from '../art/Emblem';
import { inheritFocus } from '../focus';
import styles from './Console.module.css';
import type { SelectionControls } from './selection';

type By = CriterionRequest['by'];

const WAYS = (['one', 'two', 'total'] as const).map((value) => ({ value, label: t.by[value] }));

function namesOf(attributes: readonly Attribute[]): string[] {
  return attributes.map((attribute) => t.columns[attribute]);
}

function Battle(props: {
  readonly view: GuidedView;
  readonly selection: SelectionControls;
}): JSX.Element {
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
              {(alien) => (
                <li title={alien.name}>
                  <Emblem of={alien} />
                  <span class="visually-hidden">{alien.name}</span>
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
          data-repeats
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

export function GuidedControls(props: { readonly selection: SelectionControls }): JSX.Element {
  const [by, setBy] = createSignal<By>('one');
  const [pressed, setPressed] = createSignal<readonly Attribute[]>([]);
  const chosen = (): readonly Attribute[] =>
    by() === 'total' ? ATTRIBUTES : pressed().slice(by() === 'one' ? -1 : -2);
  const battle = (): GuidedView | undefined => {
    const view = props.selection.view();
    return view.mode === 'guided' ? view : undefined;
  };

  /** Choosing one attribute too many drops the oldest choice. */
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
