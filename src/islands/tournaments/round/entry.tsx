import { createMemo, type Accessor, type JSX } from 'solid-js';
import { SIDES, TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import type { MatchResult, Outcome, Side } from '../../../domain/tournaments/match-result';
import { t as forms } from '../../../i18n/forms';
import { t } from '../../../i18n/tournaments/board';
import type { MatchView } from '../../../worker/tournaments/views/matches';
import { createInlineEdit } from '../../ui/form/inline';
import { readNumber, readScore } from '../../ui/form/typed-number';
import { refuse } from '../../ui/toasts';
import { useStageInView, useTournament } from '../context';
import { figuresText, sideText, versus } from '../phrases';
import styles from './MatchRow.module.css';

/** The controls that take a result, on the scoreboard and in the bracket alike. */

/** The length of "6-4 3-6 10-8", and a little over. */
const SHORT_SETS = 13;
const RANGE = { min: 0, max: TOURNAMENT_LIMITS.score };

/** A draft is for these two sides, and must not pass to others who come to take the match. */
const draftKey = (what: string, { id, home, away }: MatchView): string =>
  `${what} ${id} ${home.id ?? ''} ${away.id ?? ''}`;

/** After the last box comes the board itself, where the arrow keys lead to the next round. */
function focusAfter(box: HTMLInputElement, step = 1): void {
  const board = box.closest<HTMLElement>('[data-board]');
  const boxes = [...(board?.querySelectorAll<HTMLInputElement>('input:enabled') ?? [])];
  (boxes[boxes.indexOf(box) + step] ?? board)?.focus();
}

function useEntering(
  match: Accessor<MatchView>,
): (result: MatchResult | string) => Promise<boolean> {
  const { send } = useTournament();
  return (result) => {
    const { id } = match();
    return send((service) => service.editMatch(id, { result }));
  };
}

/** Tapping the winner again clears the result. */
export function useTapping(match: Accessor<MatchView>): (winner: Outcome) => void {
  const enter = useEntering(match);
  return (winner) =>
    void enter(winner === match().winner ? { kind: 'unplayed' } : { kind: 'outcome', winner });
}

/** The two boxes of a score. It is saved when it is finished, and half of one stays as a draft. */
export function createScoreBoxes(
  match: Accessor<MatchView>,
): (props: { readonly side: Side }) => JSX.Element {
  const enter = useEntering(match);
  const labelOf = (side: Side): string => t.match.scoreOf(sideText(match()[side]));

  async function save(
    changed: Partial<Record<Side, string>>,
    texts: Record<Side, string>,
  ): Promise<boolean> {
    if (SIDES.every((side) => !texts[side].trim())) return enter({ kind: 'unplayed' });
    // A whole score in one box is taken, unless another number was just typed in the other.
    const [typed, ...others] = Object.values(changed).filter((text) => text.trim());
    const whole = others.length === 0 ? readScore(typed ?? '', RANGE) : undefined;
    const [home, away] = whole ?? SIDES.map((side) => readNumber(texts[side], RANGE));
    if (home !== undefined && away !== undefined) return enter({ kind: 'score', home, away });
    const wrong = SIDES.find(
      (side) => texts[side].trim() && readNumber(texts[side], RANGE) === undefined,
    );
    if (wrong) refuse(forms.needsNumber(labelOf(wrong), RANGE));
    return false;
  }

  const edit = createInlineEdit<Side>({
    key: () => draftKey('score', match()),
    saved() {
      const { result, sets } = match();
      const score = result.kind === 'score' ? result : sets;
      return { home: String(score?.home ?? ''), away: String(score?.away ?? '') };
    },
    save,
    labelOf,
    onEnter: (box) =>
      focusAfter(box, box.dataset.side === 'home' && readScore(box.value, RANGE) ? 2 : 1),
  });

  return (props) => (
    <input
      ref={(input) => edit.attach(props.side, input)}
      class={styles.box}
      data-side={props.side}
      type="text"
      inputmode="numeric"
      enterkeyhint="next"
      autocomplete="off"
      placeholder="–"
      aria-label={labelOf(props.side)}
      aria-invalid={edit.isUnsaved()}
      disabled={match().state !== 'ready'}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** All the sets of a match in one box, typed or pasted whole. */
export function SetsBox(props: { readonly match: MatchView }): JSX.Element {
  const match = createMemo(() => props.match);
  const enter = useEntering(match);
  const label = (): string => t.match.setsOf(versus(match()));
  const edit = createInlineEdit({
    key: () => draftKey('sets', match()),
    saved: () => ({ sets: figuresText(match().result) }),
    save: (_, { sets }) => enter(sets),
    labelOf: label,
    onEnter: focusAfter,
  });
  const { stage } = useStageInView();
  const characters = (): number =>
    Math.max(SHORT_SETS, stage().rules.bestOf * (stage().rules.sport === 'tennis' ? 4 : 6) + 1);
  // A tablet's keyboard of numbers has a dash and a space. A phone's has neither.
  const isPhone = matchMedia('(width < 30rem)').matches;
  return (
    <input
      ref={(input) => edit.attach('sets', input)}
      class={styles.sets}
      style={{ '--characters': characters() }}
      data-long={characters() > SHORT_SETS}
      type="text"
      inputmode={isPhone ? 'text' : 'decimal'}
      enterkeyhint="next"
      autocomplete="off"
      placeholder="–"
      aria-label={label()}
      aria-invalid={edit.isUnsaved()}
      disabled={match().state !== 'ready'}
    />
  );
}
