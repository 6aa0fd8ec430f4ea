import { createMemo, type JSX } from 'solid-js';
import type { AlienFace } from '../../../domain/aliens/alien';
import styles from './Emblem.module.css';
import { artOf } from './look';
import type { EmblemArt } from './shapes';

export function EmblemPaths(props: { readonly art: EmblemArt }): JSX.Element {
  return (
    <>
      <path class={styles.limbs} d={props.art.limbs} />
      <path class={styles.body} d={props.art.body} />
      <path class={styles.holes} d={props.art.holes} />
      <path class={styles.seams} d={props.art.seams} />
    </>
  );
}

/** An alien's emblem on a dark disc, as large as `--emblem-size`. The name is always beside it. */
export function Emblem(props: { readonly of: AlienFace }): JSX.Element {
  const art = createMemo(() => artOf(props.of));
  return (
    <svg
      class={styles.emblem}
      style={{ '--hue': art().parts.colour }}
      viewBox="-8 -8 64 64"
      aria-hidden="true"
    >
      <EmblemPaths art={art().emblem} />
    </svg>
  );
}
