import { For, onMount, type JSX } from 'solid-js';
import { SIDES } from '../../../domain/tournaments/constants';
import type { MatchView } from '../../../worker/tournaments/views/matches';
import { sideMark, sideText } from '../phrases';
import styles from './Hall.module.css';

/** Letters narrower than this are hard to read, so a longer name is cut instead. */
const NARROWEST = 0.6;

/** A long name keeps its height, and is set narrower. */
export function Name(props: { readonly text: string; readonly isPending?: boolean }): JSX.Element {
  function fit(text: HTMLElement): void {
    const share = Math.max(NARROWEST, text.clientWidth / (text.scrollWidth + 1));
    if (text.scrollWidth <= text.clientWidth) return;
    text.style.width = `${100 / share}%`;
    text.style.scale = `${share} 1`;
  }
  return (
    <span class={styles.name} data-known={!props.isPending}>
      <span ref={(text) => onMount(() => void document.fonts.ready.then(() => fit(text)))}>
        {props.text}
      </span>
    </span>
  );
}

/** Two sides with their scores. A second leg is turned round to match the first. */
export function Sides(props: {
  readonly matches: readonly [MatchView, ...MatchView[]];
}): JSX.Element {
  function mark(match: MatchView, at: number): string | number | undefined {
    const isTurned =
      match.tie?.leg === 2 && match !== props.matches[0] && match.tie.label.bracket !== 'grand';
    return sideMark(match, (at === 0) === isTurned ? 'away' : 'home');
  }
  return (
    <For each={SIDES}>
      {(side, at) => (
        <div class={styles.side} data-through={props.matches[0].tie?.through === side}>
          <Name
            text={sideText(props.matches[0][side])}
            isPending={props.matches[0][side].name === undefined}
          />
          <For each={props.matches.filter(({ winner }) => winner)}>
            {(match) => <b>{mark(match, at())}</b>}
          </For>
        </div>
      )}
    </For>
  );
}
