import type { JSX } from 'solid-js';
import type { CellArea } from '../../../domain/levels/geometry';
import { ordered, shifted } from '../editor/cells';
import { useEditor } from '../editor/editor';
import { clamp } from '../editor/viewport';

/** An edge that is out of view is drawn only this far out, so that the element stays small. */
const BEYOND = 16;

/** A frame around some cells. */
export function Outline(props: {
  readonly area: CellArea;
  readonly class: string | undefined;
  readonly label?: string;
}): JSX.Element {
  const { viewport } = useEditor();
  const box = (): JSX.CSSProperties => {
    const { from, to } = ordered(props.area);
    const start = viewport.pointOf(from);
    const end = viewport.pointOf(shifted(to, { row: 1, column: 1 }));
    const { width, height } = viewport.size();
    const near = (at: number, view: number): number => clamp(at, -BEYOND, view + BEYOND);
    const [left, top] = [near(start.x, width), near(start.y, height)];
    return {
      translate: `${left}px ${top}px`,
      width: `${near(end.x, width) - left}px`,
      height: `${near(end.y, height) - top}px`,
    };
  };
  return (
    <div
      class={props.class}
      style={box()}
      role={props.label ? 'img' : undefined}
      aria-label={props.label}
    />
  );
}
