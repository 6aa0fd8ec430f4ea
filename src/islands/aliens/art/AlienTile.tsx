import { splitProps, type JSX } from 'solid-js';
import type { AlienFace, Attributes } from '../../../domain/aliens/alien';
import type { Attribute } from '../../../domain/aliens/constants';
import styles from './AlienTile.module.css';
import { Creature } from './Creature';
import { Figures } from './Figures';

interface AlienTileProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  readonly of: AlienFace & Attributes;
  readonly relevant?: readonly Attribute[] | undefined;
}

/** A button with an alien's picture, name and figures. It fills its grid cell. */
export function AlienTile(props: AlienTileProps): JSX.Element {
  const [own, native] = splitProps(props, ['of', 'relevant']);
  return (
    <button type="button" class={styles.tile} {...native}>
      <span class={styles.picture}>
        <Creature of={own.of} />
      </span>
      <b>{own.of.name}</b> <Figures of={own.of} relevant={own.relevant} />
    </button>
  );
}
