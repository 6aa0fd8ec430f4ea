// Prints what the fullest search of the largest board holds. Run it with --expose-gc.
import { Airspace } from '../../../../../src/domain/levels/check/airspace';
import { MOST_STATES } from '../../../../../src/domain/levels/check/check';
import { Guide } from '../../../../../src/domain/levels/check/guide';
import { overestimateReach } from '../../../../../src/domain/levels/check/reach';
import { Search } from '../../../../../src/domain/levels/check/search';
import { Game } from '../../../../../src/domain/levels/game/game';
import { largestStage } from '../game/boards';

// Koopas fill all but a room at the left, where one more guards the way to the castle.
const ROOM = ['M--------###-F', '########-###-#', '########--k--#', '##############'];
const stage = largestStage((row, column) =>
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
const space = new Airspace(stage);
const guide = new Guide(space, overestimateReach(space), space.cellsOf('castle')[0]);
const game = new Game(stage);
const strategy = { hold: 1, blurBits: 3, wait: 0, thrift: 1, boredom: 1 };
const search = new Search(game, game.save(), guide, strategy);
while (search.kept < MOST_STATES && search.advance());
const megabytes = (bytesInUse() - before) / 1e6;
console.log(JSON.stringify({ megabytes, states: search.kept, enemies: game.world.enemies.length }));
