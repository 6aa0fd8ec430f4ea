import { createEffect, createMemo, createSignal, createUniqueId, Show, type JSX } from 'solid-js';
import type { CellArea } from '../../../domain/levels/geometry';
import { t } from '../../../i18n/levels/editor';
import { followKeys } from '../editor/board-keys';
import { contains, isOnBoard } from '../editor/cells';
import { useEditor } from '../editor/editor';
import { followPointers, pointIn } from '../editor/pointers';
import { TOOLS } from '../editor/tools';
import type { Size } from '../editor/viewport';
import styles from './Board.module.css';
import { createDisplay, handOver } from './display';
import { GrowButtons } from './GrowButtons';
import { Outline } from './Outline';
import { Rulers } from './Rulers';
import { Strip } from './Strip';

/** The board: painted in the worker, with its cursor, selection and edges laid over it. */
export function Board(props: { readonly onSurface: (surface: HTMLElement) => void }): JSX.Element {
  const editor = useEditor();
  const { doc, level, viewport, cursor, selection, sketch } = editor;
  const { dark, pixelRatio } = createDisplay();
  // Whether a mouse or the keyboard is on a cell. A finger leaves no cursor behind.
  const [pointing, setPointing] = createSignal(false);
  const instructions = createUniqueId();

  const hover = createMemo(() =>
    pointing() ? TOOLS[editor.tool()]?.hover?.(editor, cursor()) : undefined,
  );
  createEffect(() => {
    const surface = { ...viewport.size(), pixelRatio: pixelRatio() };
    const preview = sketch() ? sketch()?.preview : hover();
    const view = { surface, camera: viewport.camera(), dark: dark(), preview };
    if (surface.width > 0) void doc.ask(({ canvases }) => canvases.board.show(view));
  });

  function resize(size: Size): void {
    const before = viewport.size();
    viewport.resize(size);
    const { hero } = level().markers;
    if (before.height === 0 && hero) viewport.centre(hero);
  }

  function attach(surface: HTMLElement): void {
    followPointers(surface, editor);
    followKeys(surface, editor);
    props.onSurface(surface);
  }

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const cell = viewport.cellAt(pointIn(event.currentTarget, event));
    setPointing(event.pointerType !== 'touch' && isOnBoard(level(), cell));
  }

  function grip(): string {
    const area = selection();
    if (!pointing()) return 'pan';
    return editor.tool() === 'select' && area && contains(area, cursor()) ? 'move' : editor.tool();
  }

  const whole = (): CellArea => ({
    from: { row: 0, column: 0 },
    to: { row: level().rows - 1, column: level().columns - 1 },
  });

  return (
    <div class={styles.board}>
      <div
        ref={(surface) => attach(surface)}
        class={styles.surface}
        role="application"
        tabindex="0"
        aria-label={t.board.label}
        aria-describedby={instructions}
        data-grip={grip()}
        onPointerMove={point}
        onPointerLeave={() => setPointing(false)}
        onKeyDown={() => setPointing(true)}
        onFocus={(event) => event.target.matches(':focus-visible') && setPointing(true)}
        onBlur={() => setPointing(false)}
      >
        <Outline area={whole()} class={styles.edge} />
        <canvas ref={(canvas) => handOver(canvas, doc, 'board', resize)} />
        <Show when={sketch()?.outline ?? selection()}>
          {(area) => <Outline area={area()} class={styles.selection} />}
        </Show>
        <Show when={pointing()}>
          <Outline area={{ from: cursor(), to: cursor() }} class={styles.cursor} />
        </Show>
        <Show when={editor.spot()} keyed>
          {(cell) => (
            <Outline
              area={{ from: cell, to: cell }}
              class={styles.spot}
              label={t.board.cell(cell.row + 1, cell.column + 1, t.board.marked)}
            />
          )}
        </Show>
        <Rulers />
      </div>
      <p id={instructions} hidden>
        {t.board.size(level().rows, level().columns)}. {t.board.keys}
      </p>
      <GrowButtons />
      <Strip />
    </div>
  );
}
