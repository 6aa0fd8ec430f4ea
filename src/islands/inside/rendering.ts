import { onCleanup } from 'solid-js';
import type { Drawing } from '../../domain/structures/drawing/drawing';
import { wordNote } from '../../i18n/inside/panel';
import type { Graphviz } from '../../worker/inside/graphviz.worker';
import { createBridge } from '../engine/bridge';

export interface RenderedDrawing {
  readonly title: string;
  readonly drawing: Drawing;
  readonly svg: string;
}

export type Renderer = (
  drawing: Drawing,
  title: string,
  signal: AbortSignal,
) => Promise<RenderedDrawing>;

/** Graphviz, in a worker that lives as long as the calling component. */
export function createRenderer(): Renderer {
  const graphviz = createBridge<Graphviz>(
    () =>
      new Worker(new URL('../../worker/inside/graphviz.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  onCleanup(() => graphviz.stop());
  let last: { key: string; svg: string } | undefined;

  return async (drawing, title, signal) => {
    const caption = drawing.note
      ? [title, wordNote(drawing.note)].filter(Boolean).join('. ')
      : title;
    const key = JSON.stringify([drawing, caption]);
    if (last?.key !== key) {
      last = { key, svg: await graphviz.run((api) => api.render(drawing, caption), signal) };
    }
    return { title, drawing, svg: last.svg };
  };
}
