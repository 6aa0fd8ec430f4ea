import { instance } from '@viz-js/viz';
import { dotLines } from './dot';
import type { Graph } from './graph';

let graphviz: ReturnType<typeof instance> | undefined;

/** The graph as an SVG document. It blocks its thread while Graphviz works. */
export async function render(graph: Graph, caption: string): Promise<string> {
  const dot = [...dotLines(graph, caption)].join('');
  return (await (graphviz ??= instance())).renderString(dot, { format: 'svg', engine: 'nop2' });
}
