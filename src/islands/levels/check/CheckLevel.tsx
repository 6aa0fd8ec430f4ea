import { ScanSearch } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { checkButton as t } from '../../../i18n/levels/check-button';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import styles from './CheckLevel.module.css';
import type { Checks } from './checks';
import { settledVerdict, VERDICT_ICONS } from './verdicts';

interface CheckLevelProps {
  readonly checks: Checks;
  readonly ref: (button: HTMLButtonElement) => void;
  readonly onCheck: () => void;
}

/** The "Check level" button, with a badge for the verdict of the background check. */
export function CheckLevel(props: CheckLevelProps): JSX.Element {
  return (
    <div class={styles.badged}>
      <Button ref={props.ref} icon={ScanSearch} onClick={() => props.onCheck()}>
        {t.check}
      </Button>
      <Show when={!props.checks.isAsked() && settledVerdict(props.checks.verdict())}>
        {(verdict) => (
          <span class={styles.badge} data-verdict={verdict().type}>
            <Icon of={VERDICT_ICONS[verdict().type]} />
            <span>{t.verdicts[verdict().type]}</span>
          </span>
        )}
      </Show>
    </div>
  );
}
