import { Pause, Pencil, Play, RotateCcw, Volume2 as Volume, VolumeX as VolumeOff } from 'lucide';
import { type JSX, Show } from 'solid-js';
import { t } from '../../../i18n/levels/play';
import type { PlayStatus } from '../../../worker/levels/play/session';
import { Button } from '../../ui/Button';
import type { FullScreen } from '../../ui/full-screen';
import { FullScreenButton } from './FullScreenButton';
import type { PlayProps } from './game-link';
import styles from './Screen.module.css';
import type { Sound } from '../../ui/sound';

interface ToolbarProps {
  readonly phase: PlayStatus['phase'];
  readonly sound: Sound;
  readonly fullScreen: FullScreen | undefined;
  readonly exit: PlayProps['exit'];
  readonly onPause: () => void;
  readonly onResume: () => void;
  readonly onRestart: () => void;
  readonly onExit: () => void;
}

export function Toolbar(props: ToolbarProps): JSX.Element {
  const isPaused = (): boolean => props.phase === 'paused';
  return (
    <div class={styles.toolbar}>
      <Show when={isPaused() || props.phase === 'playing'}>
        <Button
          icon={isPaused() ? Play : Pause}
          onClick={() => (isPaused() ? props.onResume() : props.onPause())}
        >
          <span>{isPaused() ? t.resume : t.pause}</span>
        </Button>
      </Show>
      <Button icon={RotateCcw} onClick={() => props.onRestart()}>
        <span>{t.restart}</span>
      </Button>
      <Button
        icon={props.sound.isOn() ? Volume : VolumeOff}
        label={props.sound.isOn() ? t.mute : t.unmute}
        onClick={() => props.sound.toggle()}
      />
      <FullScreenButton of={props.fullScreen} />
      <Button icon={props.exit?.icon ?? Pencil} variant="primary" onClick={() => props.onExit()}>
        <span>{props.exit?.label ?? t.edit}</span>
      </Button>
    </div>
  );
}
