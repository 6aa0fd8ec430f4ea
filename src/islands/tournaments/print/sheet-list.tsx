import { lazy, type Component } from 'solid-js';
import { analysis } from '../../../i18n/tournaments/analysis';
import { t } from '../../../i18n/tournaments/board';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { TournamentOverview } from '../../../worker/tournaments/views/overview';
import type { ListKind } from '../../../worker/tournaments/views/sheets';
import { isBracket } from '../context';
import { Brackets, Lists, type SheetProps } from './sheets';

export interface Sheet {
  readonly id: string;
  readonly label: string;
  readonly Body: Component<SheetProps>;
  /** It shows results, which can be left blank. */
  readonly hasResults?: boolean;
}

export function listSheet(kind: ListKind): Sheet {
  return {
    id: kind,
    label: analysis.print[kind],
    Body: (props) => <Lists {...props} kind={kind} />,
    hasResults: kind !== 'slips',
  };
}

const TIMETABLE: Sheet = {
  id: 'timetable',
  label: t.actions.timetable,
  Body: lazy(() => import('../timetable/TimetableSheet')),
};
const BRACKET: Sheet = {
  id: 'bracket',
  label: stageWords.bracket.name,
  Body: Brackets,
  hasResults: true,
};
const SLIPS = listSheet('slips');

/** A stage's own sheets, among those of the whole event. */
export function sheetList(
  { hasTimetable, stages, isClassic }: TournamentOverview,
  own: readonly (Sheet | false)[],
  lists: readonly Sheet[] = [],
): Sheet[] {
  return [
    hasTimetable && TIMETABLE,
    ...own,
    stages.some(isBracket) && BRACKET,
    ...(isClassic ? [] : [...lists, SLIPS]),
  ].filter((sheet) => sheet !== false);
}
