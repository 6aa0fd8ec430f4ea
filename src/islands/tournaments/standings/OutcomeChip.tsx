import type { JSX } from 'solid-js';
import type { SideOutcome } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments/board';
import styles from './StandingsTable.module.css';

interface OutcomeChipProps {
  readonly outcome: SideOutcome;
  /** Shown in place of the outcome's initial. */
  readonly score?: string | undefined;
}

export function OutcomeChip(props: OutcomeChipProps): JSX.Element {
  return (
    <span
      class={styles.chip}
      data-outcome={props.outcome}
      role="img"
      aria-label={`${t.table.outcomes[props.outcome]} ${props.score ?? ''}`}
    >
      {props.score ?? t.table.columns[props.outcome][0]}
    </span>
  );
}
