import { CalendarDays, Repeat, Sheet, Trophy } from 'lucide';
import type { Accessor } from 'solid-js';
import type { Captions } from '../../domain/tournaments/files/tables-csv';
import { csvStyle, language } from '../../i18n/language';
import { t } from '../../i18n/tournaments/board';
import type { MatchView } from '../../worker/tournaments/views/matches';
import type { TournamentOverview } from '../../worker/tournaments/views/overview';
import { fileName, saveFile } from '../ui/files';
import type { MenuItem } from '../ui/Menu';
import { notify } from '../ui/toasts';
import { useMenuItems } from '../workspace/tool';
import { useTournament } from './context';
import {
  joined,
  matchCaption,
  resultText,
  sideText,
  stageName,
  stateText,
  tieCaption,
  tieRoundName,
} from './phrases';
import { startAgain } from './start/again';

const TYPES = {
  csv: 'text/csv',
  ics: 'text/calendar',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

function captionsOf(overview: TournamentOverview, matches: readonly MatchView[]): Captions {
  const caption = (match: MatchView): Captions['matches'][number] => ({
    home: sideText(match.home),
    away: sideText(match.away),
    tie: tieCaption(match, tieRoundName),
    description: joined(matchCaption(overview, match), stateText(match) ?? resultText(match)),
  });
  return {
    stages: Object.fromEntries(overview.stages.map(({ id, label }) => [id, stageName(label)])),
    matches: Object.fromEntries(matches.map((match) => [match.id, caption(match)])),
  };
}

/** Adds the other export formats, and the ways to a league or to a new event, to the "More" menu. */
export function useTournamentMenu(asOf: Accessor<number | undefined>): void {
  const { doc, overview, send } = useTournament();

  async function save(
    write: (captions: Captions) => Promise<string | Blob>,
    extension: keyof typeof TYPES,
    suffix = '',
  ): Promise<void> {
    const text = await write(captionsOf(overview(), await doc.ask((service) => service.matches())));
    const name = fileName(`${doc.status().title} ${suffix}`.trim(), extension);
    await saveFile(new File([text], name, { type: TYPES[extension] }));
  }

  const exports: MenuItem[] = [
    {
      label: t.actions.excel,
      icon: Sheet,
      run: () =>
        save((captions) => doc.ask((service) => service.workbook(language, captions)), 'xlsx'),
    },
    {
      label: t.actions.resultsCsv,
      icon: Sheet,
      run: () =>
        save(
          (captions) => doc.ask((service) => service.resultsCsv(csvStyle(), captions)),
          'csv',
          t.actions.resultsFile,
        ),
    },
    {
      label: t.actions.standingsCsv,
      icon: Sheet,
      run: () =>
        save(
          (captions) => doc.ask((service) => service.standingsCsv(csvStyle(), captions, asOf())),
          'csv',
          t.actions.standingsFile,
        ),
    },
  ];
  const calendar: MenuItem = {
    label: t.actions.calendar,
    icon: CalendarDays,
    run: () => save((captions) => doc.ask((service) => service.calendar(captions)), 'ics'),
  };
  const upgrade: MenuItem = {
    label: t.actions.turnIntoLeague,
    icon: Trophy,
    async run() {
      if (await send((service) => service.turnIntoLeague())) notify(t.actions.nowLeague);
    },
  };

  const again: MenuItem = {
    label: t.actions.again,
    icon: Repeat,
    run: () => startAgain(overview().participants),
  };

  useMenuItems(() =>
    overview().isClassic
      ? [upgrade, again, ...exports]
      : [again, ...exports, { ...calendar, disabled: !overview().hasDates }],
  );
}
