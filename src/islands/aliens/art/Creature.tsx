import { createMemo, For, Show, type JSX } from 'solid-js';
import type { AlienFace } from '../../../domain/aliens/alien';
import { BODIES, LIMBS } from './bodies';
import styles from './Creature.module.css';
import { EmblemPaths } from './Emblem';
import { artOf } from './look';

/** A whole alien, as large as its box. The name is always beside it. */
export function Creature(props: { readonly of: AlienFace }): JSX.Element {
  const art = createMemo(() => artOf(props.of));
  const body = createMemo(() => BODIES[art().parts.body] ?? BODIES[0]);
  const limbs = createMemo(() => LIMBS[art().parts.limbs] ?? LIMBS[0]);
  return (
    <svg
      class={styles.creature}
      style={{ '--hue': art().parts.colour, '--trim-hue': art().parts.trim }}
      viewBox="-8 -4 136 154"
      aria-hidden="true"
    >
      <For each={['', 'matrix(-1 0 0 1 120 0)']}>
        {(mirror) => (
          <g transform={mirror || undefined}>
            <path class={styles.armsEdge} d={limbs().arms} />
            <path class={styles.arms} d={limbs().arms} />
            <path class={styles.hands} d={limbs().hands} />
          </g>
        )}
      </For>
      <path class={styles.trunk} d={body().trunk} />
      <path class={styles.belly} d={body().belly} />
      <Show when={art().emblem !== art().face}>
        <g class={styles.badge} transform="translate(48 82) scale(.5)">
          <EmblemPaths art={art().emblem} />
        </g>
      </Show>
      <g class={styles.head} transform="translate(19.2 0) scale(1.7)">
        <path class={styles.feelersEdge} d={art().face.limbs} />
        <path class={styles.feelers} d={art().face.limbs} />
        <path class={styles.skin} d={art().face.body} />
        <path class={styles.seams} d={art().face.seams} />
        <path class={styles.eyes} d={art().face.holes} />
      </g>
    </svg>
  );
}
