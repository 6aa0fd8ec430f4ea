import { instance } from '@viz-js/viz';
import { dotLines } from './dot';
import type { Drawing } from '../../domain/structures/drawing/drawing';

let graphviz: ReturnType<typeof instance> | undefined;

/** The drawing as an SVG document. It blocks its thread while Graphviz works. */
export async function render(drawing: Drawing, caption: string): Promise<string> {
  const dot = [...dotLines(drawing, caption)].join('');
  return (await (graphviz ??= instance())).renderString(dot, { format: 'svg', engine: 'nop2' });
}
