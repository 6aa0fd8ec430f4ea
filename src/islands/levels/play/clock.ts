import { STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import { region } from '../../../i18n/language';

/** Steps as minutes and seconds, such as "1:07.3". It rounds down, as a stopwatch does. */
export function clock(steps: number, decimals: number): string {
  const minutes = Math.floor(steps / STEPS_PER_SECOND / 60);
  const parts = 10 ** decimals;
  const rest = steps - minutes * 60 * STEPS_PER_SECOND;
  const seconds = Math.floor((rest * parts) / STEPS_PER_SECOND) / parts;
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: decimals };
  return `${minutes}:${seconds.toLocaleString(region(), digits)}`;
}
