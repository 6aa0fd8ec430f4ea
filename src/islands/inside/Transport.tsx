import { Pause, Play, StepBack, StepForward } from 'lucide';
import { For, type JSX } from 'solid-js';
import { t } from '../../i18n/inside';
import { number } from '../../i18n/language';
import type { Story } from '../../worker/inside/view';
import { Button } from '../ui/Button';
import { SPEEDS, type Player } from './player';
import styles from './Steps.module.css';

interface TransportProps {
  readonly story: Story;
  readonly position: number;
  readonly player: Player;
  readonly onSeek: (position: number) => void;
}

/** The buttons and the slider that move through a story. */
export function Transport(props: TransportProps): JSX.Element {
  function place(): string {
    const { steps, dropped } = props.story;
    if (props.position > steps) return t.after;
    if (props.position + dropped === 0) return t.before;
    return t.stepOf(props.position + dropped, steps + dropped);
  }

  return (
    <div class={styles.transport}>
      {/* Never truly disabled, which would drop the keyboard's focus on reaching an end. */}
      <Button
        variant="quiet"
        icon={StepBack}
        label={t.back}
        aria-disabled={props.position === props.story.first}
        onClick={() => props.onSeek(props.position - 1)}
      />
      <Button
        variant="primary"
        icon={props.player.isPlaying() ? Pause : Play}
        label={props.player.isPlaying() ? t.pause : t.play}
        onClick={() => props.player.toggle()}
      />
      <Button
        variant="quiet"
        icon={StepForward}
        label={t.forward}
        aria-disabled={props.position === props.story.last}
        onClick={() => props.onSeek(props.position + 1)}
      />
      <div class={styles.scrubber}>
        <input
          type="range"
          aria-label={t.step}
          aria-valuetext={place()}
          min={props.story.first}
          max={props.story.last}
          value={props.position}
          onInput={(event) => props.onSeek(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{place()}</span>
      </div>
      <select
        aria-label={t.speed}
        onChange={(event) => props.player.setSpeed(Number(event.currentTarget.value))}
      >
        <For each={SPEEDS}>
          {(speed) => (
            <option value={speed} selected={speed === props.player.speed()}>
              {number(speed)}×
            </option>
          )}
        </For>
      </select>
    </div>
  );
}
