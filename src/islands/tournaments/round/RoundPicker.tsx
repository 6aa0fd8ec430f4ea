import { ChevronDown, ChevronLeft, ChevronRight } from 'lucide';
import type { JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import { Button } from '../../ui/Button';
import { isAimedAt, onWindow } from '../../ui/events';
import { Icon } from '../../ui/Icon';
import { useTournament } from '../context';
import { joined, legText } from '../phrases';
import { RoundOptions } from '../RoundOptions';
import styles from './RoundPicker.module.css';

interface RoundPickerProps {
  readonly round: number;
  readonly onRound: (round: number) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function RoundPicker(props: RoundPickerProps): JSX.Element {
  const { overview } = useTournament();
  const total = (): number => overview().decided + overview().open;
  const exists = (step: number): boolean =>
    props.round + step >= 0 && props.round + step < overview().roundCount;
  let header: HTMLElement | undefined;

  function move(step: number): void {
    if (exists(step)) props.onRound(props.round + step);
  }

  // Elsewhere the arrows belong to a field, or scroll a panel.
  onWindow('keydown', (event) => {
    const { key, target, altKey, metaKey } = event;
    const step = STEPS[key];
    if (!step || altKey || metaKey || !(target instanceof Element)) return;
    const board = header?.parentElement;
    if (!isAimedAt(event, board) || target.closest('input, select, dialog')) return;
    move(step);
    if (!header?.contains(target)) board?.focus({ preventScroll: true });
  });

  return (
    <div ref={(element) => (header = element)} class={styles.picker}>
      <Button
        icon={ChevronLeft}
        label={t.round.previous}
        aria-disabled={!exists(-1)}
        onClick={() => move(-1)}
      />
      <div class={styles.current}>
        <span aria-hidden="true">
          {t.round.word} <b class={styles.figure}>{props.round + 1}</b>{' '}
          {t.round.of(overview().roundCount)}
          <Icon of={ChevronDown} />
        </span>
        <select
          aria-label={t.round.word}
          onChange={(event) => props.onRound(Number(event.currentTarget.value))}
        >
          <RoundOptions selected={props.round} text={t.round.numbered} />
        </select>
      </div>
      <Button
        icon={ChevronRight}
        label={t.round.next}
        aria-disabled={!exists(1)}
        onClick={() => move(1)}
      />
      <p class={styles.progress}>
        <span>{joined(t.rules[overview().rules], legText(overview(), props.round))}</span>
        <progress aria-hidden="true" value={overview().decided} max={total() || 1} />
        <span>{t.round.progress(overview().decided, total())}</span>
      </p>
    </div>
  );
}
