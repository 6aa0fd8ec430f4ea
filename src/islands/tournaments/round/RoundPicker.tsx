import { ChevronDown, ChevronLeft, ChevronRight } from 'lucide';
import { createMemo, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { Button } from '../../ui/Button';
import { isAimedAt, onWindow } from '../../ui/events';
import { Icon } from '../../ui/Icon';
import { Select } from '../../ui/Select';
import { roundOptions } from '../choices';
import { useStageInView, useTournament } from '../context';
import { joined, legText, roundLabel, stageName } from '../phrases';
import styles from './RoundPicker.module.css';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface RoundPickerProps {
  /** For a stage that has its own word for a round. */
  readonly words?: Pick<typeof t.round, 'word' | 'numbered' | 'of' | 'previous' | 'next'>;
  /** In place of the stage's name and progress. */
  readonly children?: JSX.Element;
}

export function RoundPicker(props: RoundPickerProps): JSX.Element {
  const words = untrack(() => props.words ?? t.round);
  const { overview } = useTournament();
  const { stage, round, setRound } = useStageInView();
  const count = createMemo(() => stage().roundCount);
  const rounds = createMemo(() =>
    roundOptions(count(), (each) => roundLabel(stage(), each) ?? words.numbered(each)),
  );
  const total = (): number => stage().decided + stage().open;
  const exists = (step: number): boolean =>
    round() + step >= 0 && round() + step < stage().roundCount;
  let header: HTMLElement | undefined;

  function move(step: number): void {
    if (exists(step)) setRound(round() + step);
  }

  // Elsewhere the arrows belong to a field, or scroll a panel.
  onWindow('keydown', (event) => {
    const { key, target, altKey, metaKey } = event;
    const step = STEPS[key];
    if (!step || altKey || metaKey || !(target instanceof Element)) return;
    const board = header?.parentElement;
    if (
      board?.closest('[hidden]') ||
      !isAimedAt(event, board) ||
      target.closest('input, select, dialog')
    )
      return;
    move(step);
    if (!header?.contains(target)) board?.focus({ preventScroll: true });
  });

  return (
    <div ref={(element) => (header = element)} class={styles.picker}>
      <Button
        data-repeats
        icon={ChevronLeft}
        label={words.previous}
        aria-disabled={!exists(-1)}
        onClick={() => move(-1)}
      />
      <div class={styles.current}>
        <span aria-hidden="true">
          {words.word} <b class={styles.figure}>{round() + 1}</b> {words.of(stage().roundCount)}
          <Icon of={ChevronDown} />
        </span>
        <Select
          class="covering"
          label={words.word}
          options={rounds()}
          value={round()}
          onChange={setRound}
        />
      </div>
      <Button
        data-repeats
        icon={ChevronRight}
        label={words.next}
        aria-disabled={!exists(1)}
        onClick={() => move(1)}
      />
      <p class={styles.progress}>
        {props.children ?? (
          <>
            <span>
              {joined(
                roundLabel(stage(), round()) ??
                  (overview().isClassic ? t.rules.classic : stageName(stage().label)),
                legText(stage(), round()),
              )}
            </span>
            <progress aria-hidden="true" value={stage().decided} max={total() || 1} />
            <span>{t.round.progress(stage().decided, total())}</span>
          </>
        )}
      </p>
    </div>
  );
}
