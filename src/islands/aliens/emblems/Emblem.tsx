import { createMemo, type JSX } from 'solid-js';
import type { Art } from './art';
import { DRAWN } from './drawn';
import styles from './Emblem.module.css';
import { generateArt } from './generated';

export function artOf(name: string): Art {
  return DRAWN.get(name.toLowerCase().replace(/[ -]/g, '')) ?? generateArt(name);
}

/** An alien's emblem on a dark disc, as large as `--emblem-size`. The name is always beside it. */
export function Emblem(props: { readonly name: string }): JSX.Element {
  const art = createMemo(() => artOf(props.name));
  return (
    <svg
      class={styles.emblem}
      style={{ '--hue': art().hue }}
      viewBox="-8 -8 64 64"
      aria-hidden="true"
    >
      <path class={styles.limbs} d={art().limbs} />
      <path class={styles.body} d={art().body} />
      <path class={styles.holes} d={art().holes} />
      <path class={styles.seams} d={art().seams} />
    </svg>
  );
}
