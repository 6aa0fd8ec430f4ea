import { Check, Eye, Ghost, Hourglass, MapPin, Wrench, X } from 'lucide';
import { Match, Show, Switch, type JSX } from 'solid-js';
import type { Fix } from '../../../domain/levels/coach/fixes';
import { STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import { t } from '../../../i18n/levels/check';
import { checkButton } from '../../../i18n/levels/check-button';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import type { SearchProgress } from '../../../worker/levels/check/searcher';
import type { PlayMode } from '../../../worker/levels/play/session';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../KindIcon';
import styles from './CheckLevel.module.css';
import type { Checks } from './checks';
import { Coach, Fixes } from './Coach';
import { settledVerdict, VERDICT_ICONS, type KnownVerdict } from './verdicts';

interface VerdictCardProps {
  readonly checks: Checks;
  readonly onPlay: (mode: PlayMode) => void;
  readonly onLonger: () => void;
  /** Called before the control that has the focus goes away. */
  readonly onLeave: () => void;
}

function explain(verdict: KnownVerdict): string {
  if (verdict.type === 'clearable')
    return t.clearable(Math.round((verdict.run.steps * 10) / STEPS_PER_SECOND) / 10);
  if (verdict.type === 'undecided')
    return t.undecided(verdict.furthest.row + 1, verdict.furthest.column + 1);
  const { reason } = verdict;
  if (!reason) return t.impossible;
  if (reason.type === 'order') return `${t.noOrder} ${t.staysInside}`;
  if (reason.type === 'coins') return `${t.coach.lostCoins(reason.count)} ${t.impossibleCoins}`;
  const [opener, gate] = [KIND_NAMES[reason.opener], KIND_NAMES[reason.gate]];
  return `${t.reasons[reason.type](opener.toLowerCase(), gate.toLowerCase())} ${t.staysInside}`;
}

/** The hero walks as far as the search has got, over a bar of the time used. */
function Searching(props: {
  readonly text: string;
  readonly progress: SearchProgress;
}): JSX.Element {
  return (
    <>
      <p class={styles.searching}>{props.text}</p>
      <div class={styles.track} aria-live="off">
        <span class={styles.walker} style={{ '--way': props.progress.way }}>
          <KindIcon kind="hero" />
        </span>
        <KindIcon kind="castle" />
        <progress value={props.progress.time} aria-label={t.progress} />
      </div>
    </>
  );
}

function Actions(props: VerdictCardProps & { readonly verdict: KnownVerdict }): JSX.Element {
  const editor = useEditor();

  function show(): void {
    const { verdict } = props;
    if (verdict.type === 'clearable') return;
    editor.pointAt((verdict.type === 'impossible' && verdict.reason?.at) || verdict.furthest);
  }

  function findFixes(): void {
    props.onLeave();
    void props.checks.findFixes();
  }

  function apply(fix: Fix): void {
    props.onLeave();
    void props.checks.apply(fix);
  }

  return (
    <div class={styles.actions}>
      <Show
        when={props.verdict.type === 'clearable' && props.verdict.run}
        fallback={
          <Button icon={MapPin} onClick={show}>
            {t.show}
          </Button>
        }
      >
        {(run) => (
          <>
            <Button icon={Eye} onClick={() => props.onPlay({ watch: run() })}>
              {t.watch}
            </Button>
            <Button icon={Ghost} onClick={() => props.onPlay('race')}>
              {t.race}
            </Button>
          </>
        )}
      </Show>
      <Show when={props.verdict.type === 'undecided'}>
        <Button icon={Hourglass} onClick={() => props.onLonger()}>
          {t.longer}
        </Button>
      </Show>
      <Show when={props.verdict.type === 'impossible' && !props.checks.fixes()}>
        <Button variant="primary" icon={Wrench} onClick={findFixes}>
          {t.fix.start}
        </Button>
      </Show>
      <Show when={props.checks.previewed()}>
        {(fix) => (
          <Button variant="primary" icon={Check} onClick={() => apply(fix())}>
            {t.fix.apply}
          </Button>
        )}
      </Show>
    </div>
  );
}

/** The search, then its answer with the coach's advice. It stands beside the board and covers none of it. */
export default function VerdictCard(props: VerdictCardProps): JSX.Element {
  function close(): void {
    props.onLeave();
    if (props.checks.progress()?.isForFix) props.checks.cancel();
    else props.checks.dismiss();
  }

  return (
    <div class={styles.card}>
      <Switch>
        <Match when={props.checks.progress()}>
          {(progress) => (
            <>
              <Searching
                text={progress().isForFix ? t.fix.searching : t.checking}
                progress={progress()}
              />
              <Button onClick={close}>{t.cancel}</Button>
            </>
          )}
        </Match>
        <Match when={settledVerdict(props.checks.verdict())} keyed>
          {(verdict) => (
            <>
              <p class={styles.verdict} data-verdict={verdict.type}>
                <Icon of={VERDICT_ICONS[verdict.type]} />
                {checkButton.verdicts[verdict.type]}
              </p>{' '}
              <p>{explain(verdict)}</p>
              <Actions {...props} verdict={verdict} />
              <Show when={props.checks.fixes()} fallback={<Coach advice={props.checks.advice()} />}>
                {(fixes) => <Fixes checks={props.checks} fixes={fixes()} />}
              </Show>
              <Button
                variant="quiet"
                class={styles.close}
                icon={X}
                label={t.close}
                onClick={close}
              />
            </>
          )}
        </Match>
      </Switch>
    </div>
  );
}
