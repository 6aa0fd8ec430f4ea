import type { RunAuthor } from '../../../domain/levels/records';
import { PALETTE } from './art/constants';
import type { GameScene } from './game-scene';
import type { GameView } from './game-view';
import { TILE } from './sprites';

/** In the art's pixels. */
const TAG = { text: 3.6, height: 5, padding: 1.5, widest: 44 } as const;
/** Names over one spot pile up this high. Those of slower runs are then left out. */
const MOST_STACKED = 8;

/** Writes each runner's name over its head, at the screen's resolution. */
export function drawNameTags(
  context: OffscreenCanvasRenderingContext2D,
  { figures, camera }: GameScene,
  { scale }: GameView,
  unnamed: Readonly<Record<RunAuthor, string>>,
): void {
  const height = TAG.height * scale;
  const drawn: { x: number; y: number; width: number }[] = [];
  context.font = `bold ${TAG.text * scale}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { owner, feet } of [...figures].reverse()) {
    if (!owner) continue;
    const text = owner.name ?? unnamed[owner.by];
    const textWidth = Math.min(context.measureText(text).width, TAG.widest * scale);
    const width = textWidth + 2 * TAG.padding * scale;
    const x = (Math.round(feet.x) - camera.x) * scale;
    const lowest = (Math.round(feet.y) - TILE - TAG.height - camera.y) * scale;
    const isFree = (y: number): boolean =>
      drawn.every(
        (tag) => Math.abs(tag.y - y) >= height || Math.abs(tag.x - x) >= (tag.width + width) / 2,
      );
    const y = Array.from({ length: MOST_STACKED }, (_, at) => lowest - at * (height + 1)).find(
      isFree,
    );
    if (y === undefined) continue;
    drawn.push({ x, y, width });
    context.fillStyle = PALETTE.K ?? 'black';
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 3);
    context.fill();
    context.fillStyle = 'white';
    context.fillText(text, x, y, textWidth);
  }
}
