import { For, type JSX } from 'solid-js';
import { CODE, OBJECT_KINDS } from '../../../domain/levels/constants';
import type { Grid } from '../../../domain/levels/layout';
import { Printout } from '../../workspace/Printout';
import type { LevelDoc } from '../editor/editor';
import { KindIcon } from '../KindIcon';

const STRIP_COLUMNS = 40;

/** One square for each cell with this code, among `width` columns from `first`. */
function squaresOf(
  { rows, columns, cells }: Grid,
  code: number,
  first: number,
  width: number,
): string {
  let path = '';
  for (let row = 0; row < rows; row++) {
    for (let column = first; column < Math.min(columns, first + width); column++) {
      if (cells[row * columns + column] === code)
        path += `M${16 * (column - first)} ${16 * row}h16v16h-16z`;
    }
  }
  return path;
}

function Strips(props: { readonly grid: Grid }): JSX.Element {
  // No strip is taller than it is wide, so that each fits a page.
  const width = (): number =>
    Math.max(props.grid.rows, Math.min(props.grid.columns, STRIP_COLUMNS));
  const firsts = (): number[] =>
    Array.from({ length: Math.ceil(props.grid.columns / width()) }, (_, strip) => strip * width());
  const kinds = (): typeof OBJECT_KINDS =>
    OBJECT_KINDS.filter((kind) => props.grid.cells.includes(CODE[kind]));
  return (
    <For each={firsts()}>
      {(first) => (
        <svg viewBox={`0 0 ${16 * width()} ${16 * props.grid.rows}`} width="100%">
          <rect
            width={16 * Math.min(width(), props.grid.columns - first)}
            height="100%"
            fill="#eef7ff"
          />
          <For each={kinds()}>
            {(kind) => (
              <>
                <pattern
                  id={`printed-${first}-${kind}`}
                  width="16"
                  height="16"
                  patternUnits="userSpaceOnUse"
                >
                  <KindIcon kind={kind} size={16} />
                </pattern>
                <path
                  fill={`url(#printed-${first}-${kind})`}
                  d={squaresOf(props.grid, CODE[kind], first, width())}
                />
              </>
            )}
          </For>
        </svg>
      )}
    </For>
  );
}

/** The whole board, in strips from left to right. */
export function BoardPrintout(props: { readonly doc: LevelDoc }): JSX.Element {
  return (
    <Printout doc={props.doc} load={() => props.doc.ask((service) => service.grid())}>
      {(grid) => <Strips grid={grid} />}
    </Printout>
  );
}
