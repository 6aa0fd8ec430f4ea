import type { JSX } from 'solid-js';
import type { Villain } from '../../../domain/aliens/adventure/constants';
import { flat, INK, Layers, line, solid, type ArtLayer } from './Layers';
import { disc, oval } from './shapes';
import { VILLAIN_ART, type VillainArt } from './villains';

export type VillainMood = 'sly' | 'hurt' | 'gloating';

function eye([x, y, r]: VillainArt['eyes'][number], mood: VillainMood): ArtLayer[] {
  const white = solid('#fff', disc(x, y, r - 1));
  const half = r / 2;
  if (mood === 'hurt') {
    return [white, line(INK, 4, `M${x - half} ${y - half}l${r} ${r}m0 ${-r}l${-r} ${r}`)];
  }
  // Brows slope down to the nose, and a lone eye has both slopes.
  const [top, slope] = [y - r, x < 100 ? 0.45 * r : -0.45 * r];
  const brow =
    x === 100
      ? `M${x - r} ${top - 3}l${r} ${half}l${r} ${-half}`
      : `M${x - r} ${top + 1 - slope}L${x + r} ${top + 1 + slope}`;
  const gaze =
    mood === 'gloating'
      ? [line(INK, 4, `M${x - half} ${y + 3}q${half} ${-r} ${r} 0`)]
      : [
          flat(INK, disc(x - r / 4, y + r / 8, half)),
          flat('#fff', disc(x - r / 2.5, y - r / 10, r / 6)),
        ];
  return [white, ...gaze, line(INK, 6, brow)];
}

function mouth([y, width]: NonNullable<VillainArt['mouth']>, mood: VillainMood): ArtLayer[] {
  const [left, tooth] = [100 - width / 2, width / 8];
  if (mood === 'hurt') return [solid('#7a1230', oval(100, y + 7, width / 6, width / 8))];
  const depth = mood === 'gloating' ? 0.85 * width : 0.5 * width;
  const teeth = `l${tooth * 0.75} ${tooth * 1.1}l${tooth * 0.75} ${-tooth * 1.1}`;
  return [
    solid('#7a1230', `M${left} ${y}h${width}q${-width / 2} ${depth} ${-width} 0z`),
    flat('#fff', `M${left + tooth} ${y}${teeth.repeat(4)}z`),
  ];
}

interface VillainFigureProps {
  readonly of: Villain;
  readonly mood?: VillainMood;
}

/** As large as its box. The name is always beside it. */
export function VillainFigure(props: VillainFigureProps): JSX.Element {
  const art = (): VillainArt => VILLAIN_ART[props.of];
  function face(): ArtLayer[] {
    const mood = props.mood ?? 'sly';
    const { eyes, mouth: lips } = art();
    return [...eyes.flatMap((one) => eye(one, mood)), ...(lips ? mouth(lips, mood) : [])];
  }
  return (
    <svg viewBox="-4 -4 208 204" width="100%" height="100%" aria-hidden="true">
      <Layers of={art().layers} />
      <Layers of={face()} />
    </svg>
  );
}
