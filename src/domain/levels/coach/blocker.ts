import { searchFor } from '../check/check';
import { DistanceGuide } from '../check/guide';
import type { PaddedGrid } from '../check/padded-grid';
import type { Reach } from '../check/reach';
import { limited, type Work } from '../check/work';
import { CODE } from '../constants';
import { Game } from '../game/game';
import type { Position } from '../layout';

const SPARE_LIVES = 100;
const MOST_PIECES = 60;

/** For a level with no known run: where one that wins with lives to spare loses its last real life. */
export function* findBlocker(grid: PaddedGrid, reach: Reach): Work<Position | undefined> {
  const [castle] = grid.cellsWith(CODE.castle);
  const hasEnemies = grid.kinds.some(({ actor }) => actor && actor.contact !== 'carries');
  if (castle === undefined || !hasEnemies) return undefined;
  const search = searchFor(new DistanceGuide(grid, reach, castle), { lives: SPARE_LIVES });
  const { inputs = [] } = yield* limited(search, MOST_PIECES, 1);
  const game = new Game(grid.layout);
  for (const input of inputs) game.step(input);
  return game.outcome === 'beaten' ? grid.positionOf(grid.cellOfHero(game.hero)) : undefined;
}
