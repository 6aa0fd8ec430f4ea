import { CalendarDays, Sheet, Trophy } from 'lucide';
import type { Accessor } from 'solid-js';
import { language } from '../../i18n/language';
import { t } from '../../i18n/tournaments';
import { fileName, saveFile } from '../ui/files';
import type { MenuItem } from '../ui/Menu';
import { notify } from '../ui/toasts';
import { useMenuItems } from '../workspace/tool';
import { useTournament } from './context';

const TYPES = { csv: 'text/csv', ics: 'text/calendar' };

/** Adds the other export formats, and the way from classic to league, to the "More" menu. */
export function useTournamentMenu(asOf: Accessor<number | undefined>): void {
  const { doc, overview, send } = useTournament();

  async function save(
    text: Promise<string>,
    extension: keyof typeof TYPES,
    suffix = '',
  ): Promise<void> {
    const name = fileName(`${doc.status().title} ${suffix}`, extension);
    await saveFile(new File([await text], name, { type: TYPES[extension] }));
  }

  const exports: MenuItem[] = [
    {
      label: t.actions.resultsCsv,
      icon: Sheet,
      run: () =>
        save(
          doc.ask((service) => service.resultsCsv(language)),
          'csv',
          t.actions.resultsFile,
        ),
    },
    {
      label: t.actions.standingsCsv,
      icon: Sheet,
      run: () =>
        save(
          doc.ask((service) => service.standingsCsv(language, asOf())),
          'csv',
          t.actions.standingsFile,
        ),
    },
  ];
  const calendar: MenuItem = {
    label: t.actions.calendar,
    icon: CalendarDays,
    run: () =>
      save(
        doc.ask((service) => service.calendar(t.round.word)),
        'ics',
      ),
  };
  const upgrade: MenuItem = {
    label: t.actions.turnIntoLeague,
    icon: Trophy,
    async run() {
      if (await send((service) => service.turnIntoLeague())) notify(t.actions.nowLeague);
    },
  };

  useMenuItems(() =>
    overview().rules === 'classic'
      ? [upgrade, ...exports]
      : [...exports, { ...calendar, disabled: !overview().hasDates }],
  );
}
