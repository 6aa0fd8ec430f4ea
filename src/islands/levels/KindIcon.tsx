import { For, type JSX } from 'solid-js';
import { KINDS, rowsOf, type ObjectKind } from '../../domain/levels/constants';
import { PALETTE } from '../../worker/levels/painter/art/constants';

/** One SVG path for each colour of a drawing, made of its horizontal runs. */
function paths(drawing: string): [letter: string, path: string][] {
  const byLetter = new Map<string, string>();
  for (const [y, row] of rowsOf(drawing).entries()) {
    for (const { 0: run, index: x } of row.matchAll(/(\w)\1*/g)) {
      const letter = run.charAt(0);
      const rectangle = `M${x} ${y}h${run.length}v1H${x}z`;
      byLetter.set(letter, (byLetter.get(letter) ?? '') + rectangle);
    }
  }
  return [...byLetter];
}

/** A grid of the palette's letters, `scale` times its size. It is decoration. */
export function PixelArt(props: { drawing: string; scale: number }): JSX.Element {
  const rows = (): string[] => rowsOf(props.drawing);
  const width = (): number => rows()[0]?.length ?? 0;
  return (
    <svg
      viewBox={`0 0 ${width()} ${rows().length}`}
      width={width() * props.scale}
      height={rows().length * props.scale}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      <For each={paths(props.drawing)}>
        {([letter, path]) => <path fill={PALETTE[letter]} d={path} />}
      </For>
    </svg>
  );
}

/** A kind's picture, as the board draws it. It is decoration: name the kind beside it. */
export function KindIcon(props: { kind: ObjectKind; size?: number }): JSX.Element {
  return <PixelArt drawing={KINDS[props.kind].look.icon} scale={(props.size ?? 32) / 16} />;
}
