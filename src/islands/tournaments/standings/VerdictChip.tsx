import type { JSX } from 'solid-js';
import type { Verdict } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments';
import styles from './StandingsTable.module.css';

interface VerdictChipProps {
  readonly verdict: Verdict;
  /** Shown in place of the verdict's initial. */
  readonly score?: string | undefined;
}

export function VerdictChip(props: VerdictChipProps): JSX.Element {
  return (
    <span
      class={styles.chip}
      data-verdict={props.verdict}
      role="img"
      aria-label={`${t.table.verdicts[props.verdict]} ${props.score ?? ''}`}
    >
      {props.score ?? t.table.columns[props.verdict][0]}
    </span>
  );
}
