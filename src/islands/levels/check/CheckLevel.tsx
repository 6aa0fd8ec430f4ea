import { ScanSearch, X } from 'lucide';
import { Match, Show, Switch, untrack, type JSX } from 'solid-js';
import type { UniqueKind } from '../../../domain/levels/constants';
import type { Position } from '../../../domain/levels/stage';
import { t } from '../../../i18n/levels/check';
import type { PlayMode } from '../../../worker/levels/play/session';
import { Button } from '../../ui/Button';
import { Answer, Badge, type Judgement } from './Answer';
import styles from './CheckLevel.module.css';
import type { Checks } from './checks';
import { Searching } from './Searching';

export interface CheckLevelProps {
  readonly checks: Checks;
  readonly onPlay: (mode: PlayMode) => void;
  readonly onShow: (cell: Position) => void;
  readonly onMissing: (kind: UniqueKind) => void;
}

/** The button, the badge of the quiet check, and the card with the answer. */
export function CheckLevel(props: CheckLevelProps): JSX.Element {
  const checks = untrack(() => props.checks);
  let button: HTMLButtonElement | undefined;

  const judgement = (): Judgement | undefined => {
    const verdict = checks.verdict();
    return verdict?.type === 'incomplete' ? undefined : verdict;
  };

  async function check(patience: 'usual' | 'long'): Promise<void> {
    const verdict = await checks.ask(patience);
    if (verdict?.type === 'undecided') props.onShow(verdict.furthest);
    if (verdict?.type !== 'incomplete') return;
    checks.dismiss();
    props.onMissing(verdict.missing);
  }

  function close(): void {
    checks.dismiss();
    button?.focus();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !checks.isAsked()) return;
    event.stopPropagation();
    close();
  }

  return (
    <div class={styles.check} on:keydown={closeOnEscape}>
      <div class={styles.badged}>
        <Button
          ref={(element) => (button = element)}
          icon={ScanSearch}
          onClick={() => void check('usual')}
        >
          {t.check}
        </Button>
        <Show when={!checks.isAsked() && judgement()}>{(known) => <Badge of={known()} />}</Show>
      </div>
      <div role="status">
        <Show when={checks.isAsked()}>
          <div class={styles.card}>
            <Switch>
              <Match when={checks.progress()}>{(now) => <Searching progress={now()} />}</Match>
              <Match when={judgement()} keyed>
                {(known) => (
                  <Answer
                    judgement={known}
                    onPlay={props.onPlay}
                    onShow={props.onShow}
                    onLonger={() => {
                      button?.focus();
                      void check('long');
                    }}
                  />
                )}
              </Match>
            </Switch>
            <Show
              when={checks.progress()}
              fallback={
                <Button
                  variant="quiet"
                  class={styles.close}
                  icon={X}
                  label={t.close}
                  onClick={close}
                />
              }
            >
              <Button onClick={close}>{t.cancel}</Button>
            </Show>
          </div>
        </Show>
      </div>
    </div>
  );
}
