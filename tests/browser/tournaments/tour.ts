import { t } from '../../../src/i18n/tournaments/board';
import { analysis } from '../../../src/i18n/tournaments/analysis';
import { t as missing } from '../../../src/i18n/tournaments/missing';
import { organising } from '../../../src/i18n/tournaments/organising';
import { shapeWords } from '../../../src/i18n/tournaments/shapes';
import { stageWords } from '../../../src/i18n/tournaments/stages';
import { t as workspace } from '../../../src/i18n/workspace';
import { inspectTab } from '../inside/tab';
import { expect, openDocument } from '../support/test';
import { expectNamesRead, fixture } from './support';
import { eventFile } from './timetable-support';

const tableOf = (page) => page.locator('tbody th:visible');

export async function classic(page, visitor) {
  const { inspect, press, pick, type } = visitor;
  await visitor.visit('tournaments/');
  await type(t.names.label, 'Owls\nFoxes\nBees\nMoles');
  await expectNamesRead(page);
  await inspect('tournament-start', page.getByText(t.names.classic));
  await press(t.start.create);
  await inspect('classic', tableOf(page));
  await press(t.match.wins('Owls'));
  await press(t.round.next);
  await inspect('classic-waiting', page.getByRole('button', { name: t.round.goTo(0) }));

  await press(t.actions.print);
  await inspect('print-schedule', page.getByRole('heading', { name: t.round.numbered(2) }));
  await pick(t.views.table);
  await inspect('print-standings', tableOf(page));
  await press(analysis.print.back);

  await press(workspace.inside);
  for (const tab of ['round', 'meetings']) await inspectTab(page, visitor, tab);
}

export async function league(page, visitor) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('tournaments/');
  await openDocument(page, fixture('results.csv'));
  await inspect('league', tableOf(page), { isFresh: true });
  await pick(t.views.cross);
  await inspect('cross-table', page.getByRole('cell').getByRole('img'));
  await pick(t.views.chart);
  await inspect('positions', page.getByLabel(analysis.chart.follow));
  await pick(t.views.race);
  await press(missing.finish);
  await expect(page.getByText(analysis.race.status.out)).toHaveCount(2);
  await inspect('title-race', page.getByText(analysis.race.status['alive-level']), {
    isFresh: true,
  });
  await open(analysis.race.howFor('Abejas'), 'scenario');
  await close();
  await pick(t.views.table);

  await open(new RegExp(`^${t.match.options('.*Búhos')}`), 'match');
  await close();
  await open(t.actions.participants, 'participants');
  await pick(organising.adjustments.heading);
  await inspect('adjustments', page.getByLabel(organising.adjustments.reason));
  await close();
  await open(t.actions.rules, 'rules');
  await close();
  await open(t.actions.dates, 'dates');
  await close();
  await type(t.match.scoreOf('Búhos'), '0');
  await type(t.match.scoreOf('Abejas'), '1');
  await press(t.round.previous);
  await inspect('champion', page.getByText(t.round.champions(['Búhos'])));
  await press(t.table.explain);
  await inspect('ties', visitor.modal.getByRole('table'));
}

export async function event(page, visitor) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('tournaments/');
  await type(t.names.label, 'Owls, Foxes, Bees, Moles, Newts, Larks');
  await expectNamesRead(page);
  await pick(shapeWords.names.groups);
  await inspect('event-start', page.getByText(t.names.size(5, 9)));

  const { name, content } = fixture('event-2.txt');
  await openDocument(page, { name, content: content.replace(/ruling.*\n/, '') });
  await inspect('bracket', page.getByRole('group', { name: stageWords.bracket.name }), {
    isFresh: true,
  });
  await open(stageWords.settle, 'settle');
  await type(organising.adjustments.reason, 'Lots');
  await press(organising.save);
  await expect(visitor.modal).toHaveCount(0);
  await open(stageWords.finalPlaces, 'final-places');
  await close();
  await open(t.match.options('Owls – Foxes'), 'decider');
  await close();
  await open(t.actions.format, 'format');
  await open(shapeWords.format.add, 'stage');
  await close();
  await close();

  await pick(stageWords.bracket.rounds);
  await inspect('bracket-rounds', page.getByRole('button', { name: t.round.previous }));
  await press(stageWords.groups, 'tab');
  await inspect('groups', tableOf(page));
  await visitor.openMenu(workspace.more);
  await open(t.own.title, 'own-matches');
  await close();
  await visitor.openMenu(workspace.more);
  await open(t.actions.addMatch, 'add-match');
  await close();
  await pick(t.views.needs);
  await inspect('needs', page.getByText(analysis.needs.qualifying.through, { exact: true }));
  await press(t.actions.participants);
  await pick(stageWords.groups);
  await inspect('groups-by-hand', visitor.modal.getByRole('combobox'));
  await close();

  await press(t.actions.print);
  await pick(stageWords.bracket.name);
  await inspect('print-bracket', page.getByRole('article').getByRole('img'));
  await pick(analysis.print.teams);
  await inspect('print-teams', page.getByRole('heading', { name: 'Owls' }));
}

export async function sets(page, visitor) {
  const { inspect, press, pick, open, close } = visitor;
  await visitor.visit('tournaments/');
  await openDocument(
    page,
    eventFile(
      'Padel',
      ['Ana y Luis', 'Eva y Teo', 'Sol y Jon', 'Mar y Leo'],
      'stage: double-elimination\nresults: sets',
    ),
  );
  await inspect('double-elimination', page.getByText(stageWords.bracket.losers), { isFresh: true });
  await visitor.type(t.match.setsOf('Ana y Luis – Mar y Leo'), '6-4 3-6 10-8');
  await press(t.actions.format);
  await open(shapeWords.format.change(stageWords.kinds['double-elimination']), 'redraw');
  await visitor.modal.getByRole('combobox').selectOption({ label: stageWords.kinds.swiss });
  await open(shapeWords.format.redraw, 'would-lose');
  for (let dialogs = 3; dialogs > 0; dialogs--) await close();
  await press(t.actions.print);
  await pick(analysis.print.slips);
  await inspect('print-slips', page.getByText(analysis.print.signed));
}
