import { ArrowBigLeft, ArrowBigRight, ArrowBigUp } from 'lucide';
import { For, type JSX } from 'solid-js';
import { INPUT } from '../../../domain/levels/game/constants';
import { t } from '../../../i18n/levels/play';
import { Icon } from '../../ui/Icon';
import type { Controls } from './controls';
import styles from './TouchPad.module.css';

const BUTTONS = [
  { name: t.left, icon: ArrowBigLeft, input: INPUT.left },
  { name: t.right, icon: ArrowBigRight, input: INPUT.right },
  { name: t.jump, icon: ArrowBigUp, input: INPUT.jump },
];

/** Each finger holds the button that is under it now, so a thumb can slide from left to right. */
export function TouchPad(props: { controls: Controls }): JSX.Element {
  const source = (event: PointerEvent): string => `pointer ${event.pointerId}`;
  const release = (event: PointerEvent): void => props.controls.hold(source(event), INPUT.none);

  function follow(event: PointerEvent): void {
    if (event.buttons === 0) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const input = under?.closest<HTMLElement>('[data-input]')?.dataset.input;
    // A thumb that drifts off its button keeps holding it.
    if (input) props.controls.hold(source(event), Number(input));
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    // The keyboard's focus stays on the game.
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  }

  return (
    <div
      class={styles.pad}
      data-repeats
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      <For each={BUTTONS}>
        {({ name, icon, input }) => (
          <button
            type="button"
            tabindex="-1"
            aria-label={name}
            aria-pressed={(props.controls.held() & input) !== 0}
            data-input={input}
          >
            <Icon of={icon} />
          </button>
        )}
      </For>
    </div>
  );
}
