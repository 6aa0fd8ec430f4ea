import { Bot, Ghost, Grid3x3 as Grid, Play, RotateCcw } from 'lucide';
import { type JSX, Show, useContext } from 'solid-js';
import { t } from '../../../i18n/levels/status-card';
import type { PlayMode, PlayStatus } from '../../../worker/levels/play/session';
import { Button } from '../../ui/Button';
import { FrameContext } from '../../workspace/tool';
import { clock } from './clock';
import type { GameStop, PlayProps } from './game-link';
import { playerName } from './player-name';
import { PlayerRow } from './PlayerRow';
import styles from './StatusCard.module.css';

interface StatusCardProps extends Pick<PlayProps, 'ask' | 'exit' | 'stop'> {
  readonly status: PlayStatus;
  /** The main button: to resume, to continue from a checkpoint, to go on, or else to play again. */
  readonly onGoOn: () => void;
  readonly onRestart: (mode: PlayMode) => void;
}

interface Wording {
  readonly heading: string;
  readonly detail?: string;
  readonly action: string;
}

/** More than a few winners would not fit the card. The list beside it has them all. */
const MOST_WINNERS = 4;

function raceWording({ rivals }: PlayStatus): Wording {
  const steps = rivals[0]?.steps ?? 0;
  const names = rivals.filter((rival) => rival.steps === steps).map(({ name }) => playerName(name));
  const detail = names.length > MOST_WINNERS ? '' : t.winners(names, clock(steps, 2));
  return { heading: t.raceOver, detail, action: t.watchAgain };
}

function wording(status: PlayStatus, stop: GameStop | undefined): Wording {
  const { phase, mode, points, steps, bestSteps, record } = status;
  if (phase === 'paused' || phase === 'playing') return { heading: t.paused, action: t.keepGoing };
  if (phase !== 'won')
    return { heading: t.lost, detail: t[phase], action: status.canContinue ? t.continue : t.again };
  if (mode === 'contest') return raceWording(status);
  const result = t.result(points, clock(steps, 2));
  if (mode === 'watch') return { heading: t.shown, detail: result, action: t.yourTurn };
  if (stop) return { heading: t.won, detail: result, action: stop.next };
  const best = record ? t.records[record] : bestSteps && t.bestIs(clock(bestSteps, 2));
  return { heading: t.won, detail: best ? `${result} ${best}` : result, action: t.again };
}

function Races(props: Pick<StatusCardProps, 'status' | 'onRestart'>): JSX.Element {
  return (
    <>
      <Show when={props.status.mode.startsWith('race')}>
        <Button onClick={() => props.onRestart('timed')}>{t.alone}</Button>
      </Show>
      <Show when={props.status.bestSteps && props.status.mode !== 'race'}>
        <Button icon={Ghost} onClick={() => props.onRestart('race')}>
          {t.race}
        </Button>
      </Show>
      <Show when={props.status.computerSteps && props.status.mode !== 'race-computer'}>
        <Button icon={Bot} onClick={() => props.onRestart('race-computer')}>
          {t.raceComputer}
        </Button>
      </Show>
    </>
  );
}

/** The card over a game that is paused or has ended. */
export default function StatusCard(props: StatusCardProps): JSX.Element {
  const frame = useContext(FrameContext);
  const words = (): Wording => wording(props.status, props.stop);
  const isWon = (): boolean => props.status.phase === 'won';
  const hasRuns = (): boolean => !props.stop && props.status.mode !== 'contest';
  const isOwnRun = (): boolean =>
    props.status.mode !== 'watch' && !['practice', 'too-long'].includes(props.status.record ?? '');

  function showMatrix(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    frame?.showInside('game');
  }

  return (
    <div class={styles.card} data-phase={props.status.phase}>
      <h2>{words().heading}</h2>
      <Show when={words().detail}>{(detail) => <p>{detail()}</p>}</Show>
      <Show when={isWon() && props.stop}>{(stop) => <p class="muted">{stop().total}</p>}</Show>
      <div class={styles.actions}>
        <Button icon={Play} variant="primary" onClick={() => props.onGoOn()}>
          {words().action}
        </Button>
        <Show when={props.status.phase === 'paused' && !props.exit}>
          <Button icon={Grid} onClick={showMatrix}>
            {t.showMatrix}
          </Button>
        </Show>
        <Show when={isWon() && props.stop}>
          <Button icon={RotateCcw} onClick={() => props.onRestart('play')}>
            {t.again}
          </Button>
        </Show>
        <Show when={hasRuns()}>
          <Races status={props.status} onRestart={props.onRestart} />
        </Show>
      </div>
      <Show when={isWon() && hasRuns() && isOwnRun()}>
        <div class={styles.player}>
          <PlayerRow ask={props.ask} hasJustWon />
        </div>
      </Show>
    </div>
  );
}
