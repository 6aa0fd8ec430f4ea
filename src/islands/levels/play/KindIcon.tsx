import { For, type JSX } from 'solid-js';
import type { ObjectKind } from '../../../domain/levels/constants';
import { ICONS, PALETTE } from '../../../worker/levels/painter/art/constants';

/** One SVG path for each colour of a drawing, made of its horizontal runs. */
function paths(drawing: string): [letter: string, path: string][] {
  const byLetter = new Map<string, string>();
  for (const [y, row] of drawing.trim().split(/\s+/).entries()) {
    for (const { 0: run, index: x } of row.matchAll(/(\w)\1*/g)) {
      const letter = run.charAt(0);
      const rectangle = `M${x} ${y}h${run.length}v1H${x}z`;
      byLetter.set(letter, (byLetter.get(letter) ?? '') + rectangle);
    }
  }
  return [...byLetter];
}

/** A kind's picture, as the board draws it. It is decoration: name the kind beside it. */
export function KindIcon(props: { kind: ObjectKind; size?: number }): JSX.Element {
  return (
    <svg
      viewBox="0 0 16 16"
      width={props.size ?? 32}
      height={props.size ?? 32}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      <For each={ICONS[props.kind].flatMap(paths)}>
        {([letter, path]) => <path fill={PALETTE[letter]} d={path} />}
      </For>
    </svg>
  );
}
