import { createEffect, createMemo, createSignal, For, on, type JSX } from 'solid-js';
import { TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import type { MatchResult, Side } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments';
import type { MatchView } from '../../../worker/tournaments/views';
import styles from './MatchRow.module.css';

interface ScoreBoxesProps {
  readonly match: MatchView;
  readonly onEnter: (result: MatchResult, continues: boolean) => unknown;
}

const SIDES = ['home', 'away'] as const;

/** After the last box comes the round itself, where the arrow keys lead to the next one. */
function focusNext(box: HTMLInputElement): void {
  const boxes = [...(box.closest('ul')?.querySelectorAll<HTMLInputElement>('input:enabled') ?? [])];
  const next = boxes[boxes.indexOf(box) + 1];
  (next ?? box.closest('section'))?.focus();
}

/** A score is stored as soon as both boxes hold a number, and cleared when both are emptied. */
export function ScoreBoxes(props: ScoreBoxesProps): JSX.Element {
  const [typed, setTyped] = createSignal({ home: '', away: '' });
  const isHalfTyped = (): boolean => !typed().home !== !typed().away;
  const stored = createMemo(() => {
    const { result } = props.match;
    return result.kind === 'score' ? `${result.home} ${result.away}` : '';
  });
  /** While it is true, an answer to an earlier keystroke must not overwrite a later one. */
  let hasEntered = false;

  function showStored(): void {
    const [home = '', away = ''] = stored().split(' ');
    setTyped({ home, away });
  }
  createEffect(on(stored, () => hasEntered || showStored()));

  function type(side: Side, box: HTMLInputElement): void {
    box.value = box.value.replace(/\D/g, '');
    const { home, away } = setTyped({ ...typed(), [side]: box.value });
    if (home && away) {
      props.onEnter({ kind: 'score', home: Number(home), away: Number(away) }, hasEntered);
    } else if (!home && !away && (stored() || hasEntered)) {
      props.onEnter({ kind: 'unplayed' }, hasEntered);
    } else {
      return;
    }
    hasEntered = true;
  }

  function leave(event: FocusEvent & { currentTarget: HTMLElement }): void {
    if (event.relatedTarget instanceof Node && event.currentTarget.contains(event.relatedTarget))
      return;
    hasEntered = false;
    if (stored()) showStored();
  }

  // A form of its own, or the browser's autofill inspects every box of the round on each focus.
  return (
    <form class={styles.boxes} onFocusOut={leave}>
      <For each={SIDES}>
        {(side) => (
          <input
            class={styles.box}
            type="text"
            inputmode="numeric"
            enterkeyhint="next"
            autocomplete="off"
            maxLength={String(TOURNAMENT_LIMITS.score).length}
            placeholder="–"
            aria-label={t.match.scoreOf(props.match[side])}
            aria-invalid={!typed()[side] && isHalfTyped()}
            disabled={props.match.byWithdrawal}
            value={typed()[side]}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => type(side, event.currentTarget)}
            onKeyDown={(event) => event.key === 'Enter' && focusNext(event.currentTarget)}
          />
        )}
      </For>
    </form>
  );
}
