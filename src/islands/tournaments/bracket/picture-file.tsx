import { createRoot, For } from 'solid-js';
import type { TreeView } from '../../../worker/tournaments/views/matches';
import { fileName } from '../../ui/files';
import { pngOf } from '../../ui/png';
import { BracketPicture, pictureSize } from './BracketPicture';

const MARGIN = 24;
const TITLE = 40;

/** Every tree of a stage, one below another, under the title. */
function svgOf(title: string, trees: readonly TreeView[]): string {
  const sizes = trees.map(pictureSize);
  const topOf = (index: number): number =>
    sizes.slice(0, index).reduce((sum, { height }) => sum + height, TITLE);
  const width = Math.max(14 * title.length, ...sizes.map((size) => size.width)) + 2 * MARGIN;
  const height = topOf(trees.length) + MARGIN;
  return createRoot((dispose) => {
    const picture = (
      <svg
        width={width}
        height={height}
        viewBox={`${-MARGIN} 0 ${width} ${height}`}
        font-family="Nunito, system-ui, sans-serif"
      >
        <rect x={-MARGIN} width={width} height={height} fill="#ffffff" />
        <text y={TITLE - 4} font-size="24" font-weight={800}>
          {title}
        </text>
        <For each={trees}>{(tree, index) => <BracketPicture tree={tree} y={topOf(index())} />}</For>
      </svg>
    );
    const text = picture instanceof Node ? new XMLSerializer().serializeToString(picture) : '';
    dispose();
    return text;
  });
}

export async function bracketFile(
  title: string,
  trees: readonly TreeView[],
  format: 'svg' | 'png',
): Promise<File> {
  const svg = svgOf(title, trees);
  const content = format === 'svg' ? new Blob([svg], { type: 'image/svg+xml' }) : await pngOf(svg);
  return new File([content], fileName(title, format), { type: content.type });
}
