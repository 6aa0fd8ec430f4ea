import Maximize from 'lucide-solid/icons/maximize';
import Minimize from 'lucide-solid/icons/minimize';
import Pause from 'lucide-solid/icons/pause';
import Pencil from 'lucide-solid/icons/pencil';
import Play from 'lucide-solid/icons/play';
import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import Volume from 'lucide-solid/icons/volume-2';
import VolumeOff from 'lucide-solid/icons/volume-x';
import { type JSX, Show } from 'solid-js';
import { t } from '../../../i18n/levels/play';
import type { PlayStatus } from '../../../worker/levels/play/session';
import { Button } from '../../ui/Button';
import type { FullScreen } from './full-screen';
import styles from './Screen.module.css';
import type { Sound } from './sound';

interface ToolbarProps {
  readonly phase: PlayStatus['phase'];
  readonly sound: Sound;
  readonly fullScreen: FullScreen | undefined;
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
      <Show when={props.fullScreen}>
        {(fullScreen) => (
          <Button
            icon={fullScreen().isOn() ? Minimize : Maximize}
            label={fullScreen().isOn() ? t.leaveFullScreen : t.fullScreen}
            onClick={() => fullScreen().toggle()}
          />
        )}
      </Show>
      <Button icon={Pencil} variant="primary" onClick={() => props.onExit()}>
        <span>{t.edit}</span>
      </Button>
    </div>
  );
}
