import { t } from '../../../i18n/levels/game-play';
import type { MapStop } from '../../../worker/levels/campaign/playing';

export function wonIn(stops: readonly MapStop[]): number {
  return stops.filter(({ best }) => best).length;
}

/** As in "Level 2: Hills". */
export function stopName(index: number, title = ''): string {
  return title ? `${t.level(index + 1)}: ${title}` : t.level(index + 1);
}

/**
 * The stop after a win: an earlier level that is not won yet, as a newer copy of the game may add,
 * or else the next. Undefined means the ending.
 */
export function stopAfter(stops: readonly MapStop[], index: number): MapStop | undefined {
  return stops.slice(0, index).find(({ best }) => !best) ?? stops[index + 1];
}
