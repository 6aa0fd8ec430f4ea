import { analysis } from '../../../src/i18n/tournaments/analysis';
import { t as board } from '../../../src/i18n/tournaments/board';
import { organising as shared } from '../../../src/i18n/tournaments/organising';
import { stageWords } from '../../../src/i18n/tournaments/stages';
import { t } from '../../../src/i18n/tournaments/swiss/board';
import { organising } from '../../../src/i18n/tournaments/swiss/organising';
import { openDocument } from '../support/test';
import { fixture } from './support';
import { eventFile } from './timetable-support';

export async function swiss(page, visitor) {
  const { inspect, press, pick, open, close, openMenu } = visitor;
  const table = (name) => page.getByRole('table', { name, exact: true });
  await visitor.visit('tournaments/');
  await openDocument(page, fixture('school-open.trf'));
  await inspect('swiss-unpaired', page.getByText(t.round.notPaired), { isFresh: true });
  await press(t.round.whoIsHere);
  await inspect('swiss-attendance', page.getByLabel(organising.players.inRound('Paz, Ana', 3)));
  await press(organising.players.add);
  await inspect('swiss-late-entry', page.getByLabel(organising.players.rating));
  await close();

  await press(t.pairing.pair);
  await inspect('swiss-pairings', table(t.pairings.name));
  await openMenu(t.pairing.change);
  await open(t.pairing.swap, 'swiss-swap');
  await close();
  await visitor.hand.press(table(t.pairings.name).getByRole('button').first());
  await open(t.pairings.why, 'swiss-why');
  await close();
  await pick(t.pairings.orders.name);
  await pick(t.standings.views.cross);
  await inspect('swiss-cross-table', table(t.standings.views.cross));
  await open(board.actions.rules, 'swiss-rules');
  await close();
  await press(board.actions.print);
  await inspect('swiss-print', table(t.pairings.name));
  await press(analysis.print.back);
}

/** One round between four leaves ties for the prizes, and two players have no second round. */
export async function swissEndings(page, visitor) {
  const { inspect, press, pick, open, type, close } = visitor;
  const players = ['Ana | category U9', 'Ben | category U9', 'Cleo', 'Dan'];
  const games = 'round 1\nAna | home win | Cleo\nBen | home win | Dan';
  await visitor.visit('tournaments/');
  await openDocument(page, eventFile('Open', players, 'stage: swiss\nrounds: 1', games));
  await pick(t.standings.views.category);
  await open(stageWords.settle, 'swiss-settle');
  await type(shared.adjustments.reason, 'Blitz');
  await press(shared.save);
  await inspect('swiss-categories', page.getByRole('button', { name: t.standings.unsettle }), {
    isFresh: true,
  });
  await openDocument(
    page,
    eventFile('Duel', ['Eva', 'Gil'], 'stage: swiss\nrounds: 2', 'round 1\nEva | draw | Gil'),
  );
  await open(t.pairing.pair, 'swiss-deadlock');
  await close();
}
