import { For, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/aliens';
import { Button } from '../ui/Button';
import styles from './Suggestions.module.css';
import { Emblem } from './emblems/Emblem';

interface SuggestionsProps {
  readonly names: readonly string[];
  readonly onPick: (name: string) => void;
}

/** The names most like one that was not found. */
export function Suggestions(props: SuggestionsProps): JSX.Element {
  return (
    <Show when={props.names.length > 0}>
      <div class={styles.suggestions} role="group" aria-label={t.didYouMean}>
        <span aria-hidden="true">{t.didYouMean}</span>
        <For each={props.names}>
          {(name) => (
            <Button onClick={() => props.onPick(name)}>
              <Emblem name={name} />
              <span>{name}</span>
            </Button>
          )}
        </For>
      </div>
    </Show>
  );
}
