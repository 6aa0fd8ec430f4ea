import { t } from '../../../i18n/levels/game-play';
import type { MapStop } from '../../../worker/levels/campaign/playing';

export function wonIn(stops: readonly MapStop[]): number {
  return stops.filter(({ best }) => best).length;
}

/** As in "Level 2: Hills". */
export function stopName(index: number, title = ''): string {
  return title ? `${t.level(index + 1)}: ${title}` : t.level(index + 1);
}

/** Where to go once a level is won: on, or back to one that a newer copy has added. None is the ending. */
export function stopAfter(stops: readonly MapStop[], index: number): MapStop | undefined {
  return stops.slice(0, index).find(({ best }) => !best) ?? stops[index + 1];
}
