import { t } from '../../../i18n/levels/play';

/** What to call the player of a run, who may have given no name. */
export function playerName(name: string | undefined): string {
  return name ?? t.unknownPlayer;
}
