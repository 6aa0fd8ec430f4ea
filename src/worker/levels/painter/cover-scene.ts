import { CODE, type LevelSettings } from '../../../domain/levels/constants';
import { COIN_FRAMES } from '../../../domain/levels/kinds/pickups';
import { backdropFor } from './backdrop';
import type { Bitmap } from './bitmap';
import { Effects } from './effects';
import type { Preferences } from './game-scene';
import { scatter } from './ground';
import { animation, CASTLE, FLAG, frameAt, HERO, TILE } from './sprites';
import { drawCells } from './terrain';
import { themeFor } from './themes';

/** What is behind the words: the hero on his way, the landscape alone, or the castle reached. */
export interface CoverScene {
  readonly screen: 'title' | 'map' | 'ending';
  readonly look: LevelSettings['look'];
}

const GROUND_ROWS = 2;
/** The title's hero hops through three coins in each lap. In the art's pixels. */
const LAP = { length: 12 * TILE, takeOff: 6 * TILE, hop: 4 * TILE, height: 2 * TILE };
const PIXELS_A_STEP = { title: 1, map: 0.25, ending: 0 } as const;
const STEPS_A_BURST = 32;
const BURSTS_ALIVE = 5;
const COIN = animation(...COIN_FRAMES);

function stand(frame: Bitmap, sprite: Bitmap, x: number, y: number): void {
  frame.draw(sprite, Math.round(x - sprite.width / 2), Math.round(y) - sprite.height);
}

/** How high the hero is, so far along his way. */
function hopAt(way: number): number {
  const through = ((way % LAP.length) - LAP.takeOff) / LAP.hop;
  return Math.max(0, 4 * LAP.height * through * (1 - through));
}

function drawJourney(frame: Bitmap, left: number, floor: number, time: number): void {
  const way = left + Math.round(frame.width * 0.16);
  const firstLap = Math.floor(way / LAP.length) * LAP.length;
  for (let lap = firstLap; lap < left + frame.width; lap += LAP.length) {
    for (const share of [0.25, 0.5, 0.75]) {
      const at = lap + LAP.takeOff + share * LAP.hop;
      if (at > way + TILE / 2) stand(frame, frameAt(COIN, time / 8), at - left, floor - hopAt(at));
    }
  }
  const airborne = hopAt(way + 1) > hopAt(way) ? HERO.jumping : HERO.falling;
  const poses = hopAt(way) > 0 ? airborne : HERO.walking;
  stand(frame, frameAt(poses, way / 8), way - left, floor - hopAt(way));
}

function drawArrival(frame: Bitmap, floor: number, time: number): void {
  const middle = frame.width / 2;
  stand(frame, CASTLE, middle + TILE, floor);
  stand(frame, frameAt(FLAG, time / 14), middle + TILE + 2, floor - CASTLE.height);
  const hop = 6 * Math.abs(Math.sin((Math.PI * time) / 24));
  stand(frame, frameAt(HERO.cheering, 0), middle - 1.5 * TILE, floor - hop);

  const confetti = new Effects();
  const latest = Math.floor(time / STEPS_A_BURST);
  for (let burst = Math.max(1, latest - BURSTS_ALIVE); burst <= latest; burst++) {
    const from = { x: scatter(burst, 7) % frame.width, y: floor - (scatter(burst, 9) % 60) };
    confetti.add('victory', from, burst * STEPS_A_BURST);
  }
  confetti.draw(frame, { x: 0, y: 0 }, time);
}

/** `time` is in the game's steps. */
export function composeCover(
  frame: Bitmap,
  { screen, look, dark }: CoverScene & Preferences,
  time: number,
): void {
  const left = Math.round(time * PIXELS_A_STEP[screen]);
  backdropFor(themeFor(look, dark)).draw(frame, left, 0, time);
  if (screen === 'map') return;

  const floor = frame.height - GROUND_ROWS * TILE;
  const ground = {
    rows: GROUND_ROWS + 1,
    columns: Infinity,
    codeAt: (row: number): number => (row > 0 ? CODE.ground : CODE.empty),
  };
  drawCells(frame, ground, { left, top: TILE - floor, tile: TILE }, () => CASTLE);
  if (screen === 'title') drawJourney(frame, left, floor, time);
  else drawArrival(frame, floor, time);
}
