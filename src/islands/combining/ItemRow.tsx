import { createUniqueId, For, Show, type JSX } from 'solid-js';
import type { Choice } from '../../domain/combining/combination';
import { t } from '../../i18n/combining';
import type { PartWords } from '../../i18n/wording';
import type { ItemView } from '../../worker/combining/comparison';
import styles from './combining.module.css';

interface ItemRowProps {
  readonly item: ItemView;
  /** Its number on the board, if it is on one. */
  readonly number: number | undefined;
  /** Undefined for a conflict that is open. */
  readonly choice: Choice | undefined;
  readonly isUnapplied: boolean;
  readonly words: PartWords;
  readonly titleOf: (source: number) => string;
  readonly showsSource: boolean;
  readonly onChoose: (choice: Choice) => void;
}

function Conflict(props: ItemRowProps): JSX.Element {
  const name = createUniqueId();
  const choices = (): Choice[] => ['mine', ...props.item.offers.keys()];
  const offerOf = (choice: Choice): ItemView['offers'][number] | undefined =>
    choice === 'mine' ? undefined : props.item.offers[choice];
  function textOf(choice: Choice): string | undefined {
    const phrase = offerOf(choice)?.phrase ?? props.item.mine;
    return phrase && props.words.say(phrase);
  }
  return (
    <div role="radiogroup" aria-label={t.conflict} class={styles.conflict}>
      <For each={choices()}>
        {(choice) => (
          <label class="check">
            <input
              type="radio"
              name={name}
              checked={props.choice === choice}
              onChange={() => props.onChoose(choice)}
            />
            <span>
              {textOf(choice)}{' '}
              <small>
                {choice === 'mine' ? t.yours : t.from(props.titleOf(offerOf(choice)?.source ?? 0))}
              </small>
            </span>
          </label>
        )}
      </For>
    </div>
  );
}

function Change(props: ItemRowProps): JSX.Element {
  const details = (source: number): (string | false)[] => [
    !!props.item.mine && t.insteadOf(props.words.say(props.item.mine)),
    props.showsSource && t.from(props.titleOf(source)),
  ];
  return (
    <For each={props.item.offers}>
      {({ phrase, source }) => (
        <label class="check">
          <input
            type="checkbox"
            checked={props.choice !== 'mine'}
            onChange={(event) => props.onChoose(event.currentTarget.checked ? 0 : 'mine')}
          />
          <span>
            {props.words.say(phrase)} <small>{details(source).filter(Boolean).join(' · ')}</small>
          </span>
        </label>
      )}
    </For>
  );
}

/** One thing that differs: a change to take or leave, or a conflict with every side in view. */
export function ItemRow(props: ItemRowProps): JSX.Element {
  return (
    <li data-unapplied={props.isUnapplied}>
      <Show when={props.number}>
        <b class={styles.number}>{props.number}</b>
      </Show>
      <Show when={props.item.isConflict} fallback={<Change {...props} />}>
        <Conflict {...props} />
      </Show>
      <Show when={props.isUnapplied}>
        <strong class={styles.unapplied}>{t.unapplied}</strong>
      </Show>
    </li>
  );
}
