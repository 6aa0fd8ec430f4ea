import { For, Show, type JSX } from 'solid-js';
import type { AlienFace } from '../../domain/aliens/alien';
import { t } from '../../i18n/aliens/roster';
import { Button } from '../ui/Button';
import styles from './Suggestions.module.css';
import { Emblem } from './art/Emblem';

interface SuggestionsProps {
  readonly aliens: readonly AlienFace[];
  readonly onPick: (name: string) => void;
}

/** The names most like one that was not found. */
export function Suggestions(props: SuggestionsProps): JSX.Element {
  return (
    <Show when={props.aliens.length > 0}>
      <div class={styles.suggestions} role="group" aria-label={t.didYouMean}>
        <span aria-hidden="true">{t.didYouMean}</span>
        <For each={props.aliens}>
          {(alien) => (
            <Button onClick={() => props.onPick(alien.name)}>
              <Emblem of={alien} />
              <span>{alien.name}</span>
            </Button>
          )}
        </For>
      </div>
    </Show>
  );
}
