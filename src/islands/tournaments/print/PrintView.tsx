import type { JSX } from 'solid-js';
import { analysis } from '../../../i18n/tournaments/analysis';
import { t } from '../../../i18n/tournaments/board';
import { isBracket, useStageInView, useTournament } from '../context';
import { PrintPreview } from './PrintPreview';
import { listSheet, sheetList, type Sheet } from './sheet-list';
import { Round, Schedule, Tables } from './sheets';

const LISTS = [listSheet('courts'), listSheet('teams')];

/** The sheets of a stage that is played as rounds of matches. */
export default function PrintView(props: { readonly onBack: () => void }): JSX.Element {
  const { overview } = useTournament();
  const { stage, round } = useStageInView();

  function sheets(): Sheet[] {
    const { stages, finalPlaces } = overview();
    const hasTable = !!finalPlaces || stages.some(({ kind }) => kind === 'round-robin');
    return sheetList(
      overview(),
      [
        { id: 'schedule', label: analysis.print.schedule, Body: Schedule, hasResults: true },
        { id: 'round', label: t.round.numbered(round()), Body: Round, hasResults: true },
        hasTable && { id: 'table', label: t.views.table, Body: Tables },
      ],
      LISTS,
    );
  }

  function likeliest(): string {
    if (overview().hasTimetable) return 'timetable';
    return isBracket(stage()) ? 'bracket' : 'schedule';
  }

  return <PrintPreview sheets={sheets()} initial={likeliest()} onBack={props.onBack} />;
}
