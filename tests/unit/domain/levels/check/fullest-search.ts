// Prints what the fullest search of the largest board holds. Run it with --expose-gc.
import { PaddedGrid } from '../../../../../src/domain/levels/check/padded-grid';
import { MOST_STATES } from '../../../../../src/domain/levels/check/check';
import { DistanceGuide } from '../../../../../src/domain/levels/check/guide';
import { overestimateReach } from '../../../../../src/domain/levels/check/reach';
import { RunSearch } from '../../../../../src/domain/levels/check/search';
import { CODE } from '../../../../../src/domain/levels/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import { largestLayout } from '../game/boards';

// Koopas fill all but a room at the left, where one more guards the way to the castle.
const ROOM = ['M--------###-F', '########-###-#', '########--k--#', '##############'];
const layout = largestLayout((row, column) =>
  column < 64 ? (ROOM[row - 8]?.[column] ?? roomAt(row, column)) : 'k',
);

function roomAt(row: number, column: number): string {
  return row < 8 && column < 9 ? '-' : '#';
}

function bytesInUse(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const before = bytesInUse();
const space = new PaddedGrid(layout);
const guide = new DistanceGuide(space, overestimateReach(space), space.cellsWith(CODE.castle)[0]);
const game = new Game(layout);
const strategy = { hold: 1, blurBits: 3, wait: 0, costWeight: 1, revisitCost: 1 };
const search = new RunSearch(game, game.save(), guide, strategy, new Uint8Array(guide.grid.size));
while (search.kept < MOST_STATES && search.advance());
const megabytes = (bytesInUse() - before) / 1e6;
console.log(JSON.stringify({ megabytes, states: search.kept, enemies: game.actors.all.length }));
