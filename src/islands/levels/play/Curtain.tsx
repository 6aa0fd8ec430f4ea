import { Ghost, Grid3x3 as Grid, Play } from 'lucide';
import { type JSX, Show } from 'solid-js';
import { t } from '../../../i18n/levels/play';
import type { PlayMode, PlayStatus } from '../../../worker/levels/play/session';
import { Button } from '../../ui/Button';
import { useFrame } from '../../workspace/tool';
import { clock } from './clock';
import styles from './Curtain.module.css';

interface CurtainProps {
  readonly status: PlayStatus;
  /** The main button: to resume, or else to play again. */
  readonly onGoOn: () => void;
  readonly onRestart: (mode: PlayMode) => void;
}

interface Wording {
  readonly heading: string;
  readonly detail?: string;
  readonly action: string;
}

function wording({ phase, mode, points, steps, bestSteps, isRecord }: PlayStatus): Wording {
  if (phase === 'fell' || phase === 'beaten') {
    return { heading: t.lost, detail: t[phase], action: t.again };
  }
  if (phase !== 'won') return { heading: t.paused, action: t.keepGoing };
  const result = t.result(points, clock(steps, 2));
  if (mode === 'watch') return { heading: t.shown, detail: result, action: t.yourTurn };
  const best = isRecord ? t.record : bestSteps && t.bestIs(clock(bestSteps, 2));
  return { heading: t.won, detail: best ? `${result} ${best}` : result, action: t.again };
}

/** The card over a game that is paused or has ended. */
export function Curtain(props: CurtainProps): JSX.Element {
  const isRacing = (): boolean => props.status.mode === 'race';
  const frame = useFrame();

  function showMatrix(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    frame.showInside('game');
  }

  return (
    <div class={styles.card} data-phase={props.status.phase}>
      <h2>{wording(props.status).heading}</h2>
      <Show when={wording(props.status).detail}>{(detail) => <p>{detail()}</p>}</Show>
      <div class={styles.actions}>
        <Button icon={Play} variant="primary" onClick={() => props.onGoOn()}>
          {wording(props.status).action}
        </Button>
        <Show when={props.status.phase === 'paused'}>
          <Button icon={Grid} onClick={showMatrix}>
            {t.showMatrix}
          </Button>
        </Show>
        <Show when={props.status.bestSteps}>
          <Button icon={Ghost} onClick={() => props.onRestart(isRacing() ? 'play' : 'race')}>
            {isRacing() ? t.alone : t.race}
          </Button>
        </Show>
      </div>
    </div>
  );
}
