import { SIDES } from '../../../domain/tournaments/constants';
import type { MatchResult } from '../../../domain/tournaments/match-result';
import type { Colour } from '../../../domain/tournaments/stages/swiss/constants';
import { t } from '../../../i18n/tournaments/swiss/board';
import type { StageViewOf } from '../context';

export type SwissStageView = StageViewOf<'swiss'>;

/** As it is written on a pairing sheet. Blank while there is none. */
export function resultSign(result: MatchResult): string {
  switch (result.kind) {
    case 'outcome':
      return { home: '1–0', draw: '½–½', away: '0–1' }[result.winner];
    case 'score':
      return SIDES.map((side) => result[side]).join('–');
    case 'forfeit':
      return { away: '+ −', home: '− +', both: '− −' }[result.by];
    default:
      return result.kind === 'cancelled' ? '− −' : '';
  }
}

export function sideHeadings({ showsColours }: SwissStageView): Record<Colour, string> {
  return showsColours ? t.pairings.sides : t.pairings.plainSides;
}

/** Keeping clubs apart is never passed off as the FIDE system. */
export function systemName({ clubsApart }: SwissStageView): string {
  return clubsApart > 0 ? t.round.notFide : t.round.system;
}
