import { ChevronLeft, ChevronRight } from 'lucide';
import { createMemo, For, Show, type JSX } from 'solid-js';
import type { AlienFace } from '../../../domain/aliens/alien';
import { t } from '../../../i18n/aliens/roster';
import type { AlienView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { Emblem } from '../art/Emblem';
import { artOf } from '../art/look';
import styles from './Dial.module.css';
import { DEGREES_PER_STEP, dialGestures, REACH, type DialControls } from './gestures';

/** Green at rest, the alien's colour when transformed, gold on a win, red with no attempts left. */
export type Glow = 'ready' | 'transformed' | 'won' | 'spent';

interface DialProps extends DialControls {
  readonly alien: AlienView;
  readonly size: number;
  readonly ring: readonly AlienFace[];
  readonly glow: Glow;
}

/** The shorter way from one position to another, and no further than the ring can show. */
function stepsBetween(from: number, to: number, size: number): number {
  const ahead = (((to - from) % size) + size) % size;
  return Math.max(-REACH, Math.min(REACH, ahead > size / 2 ? ahead - size : ahead));
}

export function Dial(props: DialProps): JSX.Element {
  // Notches count every step without wrapping, so the ring never spins back at the roster's end.
  const turned = createMemo<{ position: number; notch: number }>((before) => {
    const { position } = props.alien;
    const notch = before ? before.notch + stepsBetween(before.position, position, props.size) : 0;
    return { position, notch };
  });
  const notches = (): number[] => props.ring.map((_, index) => turned().notch + index - REACH);
  const gestures = dialGestures({
    onTurn: (steps) => props.onTurn(steps),
    onJump: (end) => props.onJump(end),
    onPress: () => props.onPress(),
  });

  return (
    <div class={styles.mount} data-repeats>
      <div
        {...gestures}
        class={styles.dial}
        style={{
          '--turn': `${-turned().notch * DEGREES_PER_STEP}deg`,
          '--hue': artOf(props.alien).parts.colour,
        }}
        data-glow={props.glow}
        role="slider"
        tabindex="0"
        aria-label={t.dial}
        aria-valuemin="1"
        aria-valuemax={props.size}
        aria-valuenow={props.alien.position + 1}
        aria-valuetext={props.alien.name}
      >
        <div class={styles.ring}>
          <For each={notches()}>
            {(notch) => (
              <div
                class={styles.slot}
                style={{
                  '--angle': `${notch * DEGREES_PER_STEP}deg`,
                  '--distance': Math.abs(notch - turned().notch),
                }}
              >
                <Emblem of={props.ring[notch - turned().notch + REACH] ?? props.alien} />
              </div>
            )}
          </For>
        </div>
        <div class={styles.face}>
          <Show when={`${props.glow} ${props.alien.name}`} keyed>
            <Emblem of={props.alien} />
          </Show>
        </div>
      </div>
      <Button icon={ChevronLeft} label={t.previous} onClick={() => props.onTurn(-1)} />
      <Button icon={ChevronRight} label={t.following} onClick={() => props.onTurn(1)} />
    </div>
  );
}
