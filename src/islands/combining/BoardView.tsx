import { createEffect, For, Show, type JSX } from 'solid-js';
import type { PictureArea, Picture } from '../../domain/combining/parts';
import { t } from '../../i18n/combining';
import type { MarkedBoard } from '../../worker/combining/comparison';
import styles from './BoardView.module.css';

/** The side of a drawing, in pixels. */
const TILE = 16;
/** Tablets refuse a wider canvas. */
const WIDEST_CANVAS = 4_096;

function tileOf(rows: readonly string[], palette: Picture['palette']): HTMLCanvasElement {
  const tile = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
  const context = tile.getContext('2d');
  if (!context) return tile;
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of Array.from(row).entries()) {
      context.fillStyle = palette[letter] ?? 'transparent';
      context.fillRect(x, y, 1, 1);
    }
  }
  return tile;
}

const tiles = new Map<string, HTMLCanvasElement>();

function paint(canvas: HTMLCanvasElement, picture: Picture, mostPixels: number): void {
  const { rows, columns, cells, drawings, palette } = picture;
  const side = Math.max(1, Math.min(TILE, Math.floor(mostPixels / Math.max(rows, columns))));
  Object.assign(canvas, { width: columns * side, height: rows * side });
  const context = canvas.getContext('2d');
  for (const [code, drawing] of Object.entries(drawings)) {
    const tile = tiles.get(drawing.join()) ?? tileOf(drawing, palette);
    tiles.set(drawing.join(), tile);
    for (
      let cell = cells.indexOf(Number(code));
      cell >= 0;
      cell = cells.indexOf(Number(code), cell + 1)
    ) {
      context?.drawImage(
        tile,
        (cell % columns) * side,
        Math.floor(cell / columns) * side,
        side,
        side,
      );
    }
  }
}

/** Decoration: the words beside it say the same. */
export function BoardCanvas(props: {
  readonly picture: Picture;
  readonly mostPixels?: number;
}): JSX.Element {
  const attach = (canvas: HTMLCanvasElement): void => {
    createEffect(() => paint(canvas, props.picture, props.mostPixels ?? WIDEST_CANVAS));
  };
  return <canvas ref={(canvas) => attach(canvas)} class={styles.canvas} aria-hidden="true" />;
}

interface BoardViewProps {
  readonly marked: MarkedBoard;
  /** How many of the first items are conflicts. */
  readonly conflicts?: number;
  /** The item to bring into view. */
  readonly current?: number | undefined;
}

/** A board with a numbered frame around each item. */
export function BoardView(props: BoardViewProps): JSX.Element {
  function placeOf({ row, column, rows, columns }: PictureArea): JSX.CSSProperties {
    const { picture } = props.marked;
    const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    return {
      top: share(row, picture.rows),
      left: share(column, picture.columns),
      height: share(rows, picture.rows),
      width: share(columns, picture.columns),
    };
  }

  function follow(frame: HTMLElement, item: number): void {
    createEffect(() => {
      const scroller = frame.parentElement?.parentElement;
      if (item !== (props.current ?? props.marked.areas.findIndex(Boolean)) || !scroller) return;
      scroller.scrollTo(
        frame.offsetLeft - scroller.clientWidth / 3,
        frame.offsetTop - scroller.clientHeight / 3,
      );
    });
  }

  return (
    <div class={styles.scroller} tabindex="0" role="img" aria-label={t.board}>
      <div
        class={styles.board}
        style={{ '--rows': props.marked.picture.rows, '--columns': props.marked.picture.columns }}
      >
        <BoardCanvas picture={props.marked.picture} />
        <For each={[...props.marked.areas.keys()]}>
          {(item) => (
            <Show when={props.marked.areas[item]}>
              {(area) => (
                <span
                  ref={(frame) => follow(frame, item)}
                  data-item={item + 1}
                  data-conflict={item < (props.conflicts ?? 0)}
                  style={placeOf(area())}
                />
              )}
            </Show>
          )}
        </For>
      </div>
    </div>
  );
}
