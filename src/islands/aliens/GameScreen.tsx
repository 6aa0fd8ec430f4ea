import { ArrowLeft, Volume2, VolumeX, type IconNode } from 'lucide';
import { untrack, type JSX } from 'solid-js';
import { t } from '../../i18n/aliens/adventure';
import { endOnBack } from '../ui/back';
import { Button } from '../ui/Button';
import type { Sound } from '../ui/sound';
import styles from './GameScreen.module.css';

interface GameScreenProps {
  readonly title: string;
  /** Where leaving leads, if not to the watch. */
  readonly back?: { readonly label: string; readonly icon: IconNode };
  readonly onLeave: () => void;
  readonly sound: Sound;
  /** Shown in the bar, after the title. */
  readonly extra?: JSX.Element;
  readonly children: JSX.Element;
}

/** The dark frame of the adventure and the duel, with the way out and the mute. */
export function GameScreen(props: GameScreenProps): JSX.Element {
  endOnBack(untrack(() => props.onLeave));
  return (
    <section class={styles.screen} aria-label={props.title}>
      <header class={styles.bar}>
        <Button
          icon={props.back?.icon ?? ArrowLeft}
          label={props.back?.label ?? t.back}
          onClick={() => props.onLeave()}
        />
        <h2>{props.title}</h2>
        {props.extra}
        <Button
          icon={props.sound.isOn() ? Volume2 : VolumeX}
          label={t.sound}
          aria-pressed={props.sound.isOn()}
          onClick={() => props.sound.toggle()}
        />
      </header>
      {props.children}
    </section>
  );
}
