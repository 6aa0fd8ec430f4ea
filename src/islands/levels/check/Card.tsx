import { onCleanup, onMount, type JSX } from 'solid-js';
import styles from './CheckLevel.module.css';

const MARGIN = 8;

interface CardProps {
  readonly anchor: HTMLElement | undefined;
  readonly children: JSX.Element;
}

/** Floats by its anchor. Unlike a menu it stays while the user pans the board to look. */
export function Card(props: CardProps): JSX.Element {
  let card: HTMLDivElement | undefined;

  function place(): void {
    if (!card || !props.anchor) return;
    const { right, top, bottom } = props.anchor.getBoundingClientRect();
    const isBelow = top < innerHeight / 2;
    const left = Math.max(MARGIN, Math.min(right, innerWidth - MARGIN) - card.offsetWidth);
    card.style.translate = isBelow
      ? `${left}px ${bottom + MARGIN}px`
      : `${left}px calc(${top - MARGIN}px - 100%)`;
  }

  onMount(() => {
    card?.showPopover();
    place();
    addEventListener('resize', place);
    onCleanup(() => removeEventListener('resize', place));
  });

  return (
    <div ref={(element) => (card = element)} popover="manual" class={styles.card}>
      {props.children}
    </div>
  );
}
