import { MOST_PICTURED } from '../../domain/structures/constants';
import type { Drawing } from '../../domain/structures/drawing/drawing';
import { t } from '../../i18n/inside/panel';
import { isCancellation } from '../engine/bridge';
import { fileName, saveFile } from '../ui/files';
import { pngOf } from '../ui/png';
import { notify } from '../ui/toasts';
import { createRenderer, type RenderedDrawing } from './rendering';
import { createSlowTask, type SlowTask } from '../engine/slow-task';

const TYPES = { svg: 'image/svg+xml', png: 'image/png', dot: 'text/vnd.graphviz' };

export type DrawingFormat = keyof typeof TYPES;

export interface DrawingSource {
  readonly documentTitle: string;
  readonly shown: RenderedDrawing;
  /** Resolves to undefined if the structure is too large for a picture. */
  readonly whole: (signal: AbortSignal) => Promise<Drawing | undefined>;
  readonly dot: (signal: AbortSignal) => Promise<Blob | undefined>;
}

export function createSaving(): {
  readonly task: SlowTask;
  readonly save: (format: DrawingFormat, source: DrawingSource) => Promise<void>;
} {
  const task = createSlowTask();
  // Its own Graphviz, so that the drawing on screen does not wait for a large picture.
  const render = createRenderer();

  async function pictureOf({ shown, whole }: DrawingSource, signal: AbortSignal): Promise<string> {
    if (!shown.drawing.moves) return shown.svg;
    const drawing = await whole(signal);
    signal.throwIfAborted();
    if (drawing) return (await render(drawing, shown.title, signal)).svg;
    notify(t.windowOnly(MOST_PICTURED));
    return shown.svg;
  }

  async function save(format: DrawingFormat, source: DrawingSource): Promise<void> {
    try {
      const content = await task.run<BlobPart | undefined>(async (signal) => {
        if (format === 'dot') return source.dot(signal);
        const svg = await pictureOf(source, signal);
        return format === 'png' ? pngOf(svg) : svg;
      });
      const name = fileName(`${source.documentTitle} - ${source.shown.title}`, format);
      if (content) await saveFile(new File([content], name, { type: TYPES[format] }));
    } catch (error) {
      if (!isCancellation(error)) throw error;
    }
  }

  return { task, save };
}
