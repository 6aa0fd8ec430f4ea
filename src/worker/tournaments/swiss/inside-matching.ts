import { inChunks } from '../../../domain/chunks';
import { defined } from '../../../domain/defined';
import { TWO_LINES, widthFor } from '../../../domain/structures/drawing/builder';
import type { Arrow, Box, Drawing, Tint } from '../../../domain/structures/drawing/drawing';
import {
  noteOnLine,
  search,
  spanOf,
  type Viewpoint,
} from '../../../domain/structures/drawing/window';
import { fromHundredths } from '../../../domain/tournaments/constants';
import { scoreOf } from '../../../domain/tournaments/stages/swiss/card';
import { playerAt, type SwissEvent } from '../../../domain/tournaments/stages/swiss/event';
import { byRank } from '../../../domain/tournaments/stages/swiss/pairing/players';

/** Boards in the window. */
const WINDOW = 10;
const ROW = TWO_LINES + 12;
const GAP = 170;
const TINTS: readonly Tint[] = ['amber', 'blue', 'green', 'pink', 'violet', 'brown'];

/**
 * A round as a matching: the higher-ranked player of each pair on the left and the other on the
 * right, both by rank, so that edges cross where the natural opponent was turned down. A round that
 * is not paired yet has its players and no edges.
 */
export function drawMatching(
  event: SwissEvent,
  round: number,
  viewpoint: Viewpoint,
): Drawing | undefined {
  const players = event.cards.map((card, start) => ({
    start,
    score: scoreOf(card.slice(0, round), event.stage.points),
    label: playerAt(event, start).name,
  }));
  const ranked = players.toSorted(byRank);
  if (ranked.length === 0) return undefined;
  const boards = event.rounds[round];
  const pairs =
    boards?.map(({ white, black }) =>
      [defined(players[white]), defined(players[black])].sort(byRank),
    ) ?? inChunks(ranked, 2);
  const found = search(
    viewpoint,
    () => pairs.flat(),
    ({ label }) => label,
  );
  const span = spanOf(
    pairs.length,
    WINDOW,
    Math.max(
      0,
      pairs.findIndex((pair) => pair.some((one) => one === found)),
    ),
    viewpoint,
  );
  const shown = pairs.slice(span.start, span.end);
  const width = widthFor(shown.flat(), 84);
  const scores = [...new Set(ranked.map(({ score }) => score))];

  const boxes = [0, 1].flatMap((column) =>
    shown
      .flatMap((pair) => pair[column] ?? [])
      .sort(byRank)
      .map((player, row): Box => ({
        id: `p${player.start}`,
        label: player.label,
        detail: `#${player.start + 1} · ${fromHundredths(player.score)}`,
        role: 'item',
        tint: TINTS[scores.indexOf(player.score) % TINTS.length],
        emphasis: player === found ? 'found' : undefined,
        x: column * (width + GAP),
        y: row * ROW,
        width,
        height: TWO_LINES,
      })),
  );
  const arrows = (boards ?? []).slice(span.start, span.end).map(({ white, black }): Arrow => ({
    from: `p${white}`,
    to: `p${black}`,
    name: 'hosts',
    role: 'single',
    isChanged: false,
  }));
  return { boxes, arrows, ...noteOnLine(span, 1) };
}
