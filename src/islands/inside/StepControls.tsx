import { Pause, Play, StepBack, StepForward } from 'lucide';
import { createEffect, For, type JSX } from 'solid-js';
import { t } from '../../i18n/inside/panel';
import { number } from '../../i18n/language';
import type { Timeline } from '../../domain/structures/playback/timeline';
import { Button } from '../ui/Button';
import { SPEEDS, type StepPlayer } from './player';
import styles from './Steps.module.css';

interface StepControlsProps {
  readonly timeline: Timeline;
  readonly position: number;
  readonly player: StepPlayer;
  readonly onSeek: (position: number) => void;
}

/** The buttons and the slider that move through a timeline. */
export function StepControls(props: StepControlsProps): JSX.Element {
  function place(): string {
    const { steps, dropped } = props.timeline;
    if (props.position > steps) return t.after;
    if (props.position + dropped === 0) return t.before;
    return t.stepOf(props.position + dropped, steps + dropped);
  }

  /** Set the range before the value, because a slider clamps its value to its current range. */
  function follow(slider: HTMLInputElement): void {
    createEffect(() => {
      slider.min = String(props.timeline.first);
      slider.max = String(props.timeline.last);
      slider.value = String(props.position);
    });
  }

  return (
    <div class={styles.controls}>
      {/* Not `disabled`, which would drop the keyboard's focus on reaching an end. */}
      <Button
        variant="quiet"
        icon={StepBack}
        data-repeats
        label={t.back}
        aria-disabled={props.position === props.timeline.first}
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
        data-repeats
        label={t.forward}
        aria-disabled={props.position === props.timeline.last}
        onClick={() => props.onSeek(props.position + 1)}
      />
      <div class={styles.scrubber}>
        <input
          type="range"
          aria-label={t.step}
          aria-valuetext={place()}
          ref={follow}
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
