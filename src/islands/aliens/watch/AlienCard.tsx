import { Pencil, Swords, Trash } from 'lucide';
import { createEffect, createSignal, For, on, Show, type JSX } from 'solid-js';
import { COUNTERS } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens/roster';
import { number } from '../../../i18n/language';
import type { AlienView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { useRoster } from '../context';
import styles from './AlienCard.module.css';
import { Radar } from './Radar';

interface AlienCardProps {
  readonly alien: AlienView;
  readonly size: number;
  readonly onDelete: (name: string) => void;
}

/** All the figures of the alien on the dial, and what can be done to it. */
export function AlienCard(props: AlienCardProps): JSX.Element {
  const { doc, openForm } = useRoster();
  const [pinnedOrder, setPinnedOrder] = createSignal<number>();
  const pinned = doc.view(async (service) => {
    const order = pinnedOrder();
    return order === undefined ? undefined : service.withOrder(order);
  });
  const rival = (): AlienView | undefined =>
    pinned()?.name === props.alien.name ? undefined : pinned();
  // Stop comparing when the pinned alien is deleted.
  createEffect(on(pinned, (alien) => alien ?? setPinnedOrder(undefined), { defer: true }));

  return (
    <>
      <header class={styles.heading}>
        <h2 style={{ '--letters': props.alien.name.length }}>{props.alien.name}</h2>
        <Show when={pinned()} fallback={<p>{t.place(props.alien.position + 1, props.size)}</p>}>
          <p class={styles.versus}>{rival() ? t.versus(rival()?.name ?? '') : t.pickRival}</p>
        </Show>
      </header>
      <Radar alien={props.alien} rival={rival()} />
      <dl class={styles.counters}>
        <For each={['total', ...COUNTERS] as const}>
          {(column) => (
            <div>
              <dt>{t.short[column]}</dt>
              <dd>
                {number(props.alien[column])}
                <Show when={rival()}>
                  {(other) => (
                    <small class={styles.versus}>
                      {' / '}
                      <span class="visually-hidden">{other().name}: </span>
                      {number(other()[column])}
                    </small>
                  )}
                </Show>
              </dd>
            </div>
          )}
        </For>
      </dl>
      <div class={styles.actions}>
        <Button
          icon={Swords}
          aria-pressed={pinned() !== undefined}
          onClick={() => setPinnedOrder(pinned() ? undefined : props.alien.order)}
        >
          <span>{t.compare}</span>
        </Button>
        <Button icon={Pencil} label={t.edit} onClick={() => openForm(props.alien)} />
        <Button icon={Trash} label={t.delete} onClick={() => props.onDelete(props.alien.name)} />
      </div>
    </>
  );
}
