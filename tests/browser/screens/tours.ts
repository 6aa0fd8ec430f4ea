import { CUP } from '../frame/support';
import { openLevel } from '../levels/maker';
import { expect, expectSaved, openDocument, openFile } from '../support/test';
import { fixture } from '../tournaments/support';

/** Between them, these walks pass through every screen, dialog and menu of the app. */

const tableOf = (page) => page.locator('tbody th');

async function inspectExhibit(page, visitor, { inside }, exhibit) {
  const { tab, title } = inside.exhibits[exhibit];
  await visitor.pick(tab);
  await expect(page.getByRole('group', { name: inside.canvas })).toBeInViewport();
  await visitor.inspect(
    `inside-${exhibit}`,
    page.getByRole('img', { name: title }).locator('.node'),
  );
}

async function frame(page, visitor, { frame, library, workspace }) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('');
  await inspect('home', page.getByRole('button', { name: frame.install }), { isFresh: true });
  await open(frame.install, 'install');
  await close();

  await press(frame.library);
  await inspect('library-empty', page.getByText(library.libraryIsEmpty));
  await open(library.pasteText, 'paste');
  await type(library.pasteHint, CUP.content.replace('3 0', '3 3'));
  await press(library.open);
  await inspect('refusal', page.getByRole('alert'));
  await type(library.pasteHint, CUP.content);
  await press(library.open);
  await expectSaved(page);

  await visitor.openMenu(workspace.more);
  await inspect('more', visitor.menu);
  await open(workspace.help, 'help');
  await close();
  await press('Recreo', 'link');
  await inspect('home-recent', page.locator('a[href*="?id="]'), { isFresh: true });

  await press(frame.library);
  await expect(visitor.modal).toBeVisible();
  await visitor.openMenu(library.actionsFor(library.pastedText));
  await inspect('library-menu', visitor.menu);
  await open(library.rename, 'rename');
  await type(library.newName, 'Cup');
  await press(library.rename);
  await expect(page.locator('dialog')).toHaveCount(1);
  await visitor.openMenu(library.actionsFor('Cup'));
  await press(library.delete);
  await inspect('library-deleted', page.getByText(library.movedToBin('Cup')));
  await pick(library.bin);
  await inspect('bin', page.getByRole('button', { name: library.restore }));

  await visitor.visit('aliens/?id=gone');
  await inspect('missing', page.getByRole('alert'), { isFresh: true });
}

async function classic(page, visitor, words) {
  const { inspect, press, pick, type } = visitor;
  const { tournaments: t, analysis, workspace } = words;
  await visitor.visit('tournaments/');
  await type(t.names.label, 'Owls\nFoxes\nBees\nMoles');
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
  for (const exhibit of ['round', 'meetings']) await inspectExhibit(page, visitor, words, exhibit);
}

async function league(page, visitor, { tournaments: t, organising, analysis }) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('tournaments/');
  await openDocument(page, fixture('results.csv'));
  await inspect('league', tableOf(page), { isFresh: true });
  await pick(t.views.cross);
  await inspect('cross-table', page.getByRole('cell').getByRole('img'));
  await pick(t.views.chart);
  await inspect('positions', page.getByLabel(analysis.chart.follow));
  await pick(t.views.race);
  await expect(page.getByText(analysis.race.status.out)).toHaveCount(2);
  await inspect('title-race', page.getByText(analysis.race.status['alive-level']));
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

async function aliens(page, visitor, { aliens: t, workspace }) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('aliens/');
  await inspect('aliens', tableOf(page), { isFresh: true });
  await press(t.compare);
  await press(t.following);
  await type(t.alienName, 'Heatblst');
  await press(t.transform);
  await inspect('aliens-miss', page.getByText(t.didYouMean));
  await visitor.hand.press(
    page.getByRole('group', { name: t.didYouMean }).getByRole('button').first(),
  );
  await pick(t.tabs.favourites);
  await inspect('aliens-favourites', page.getByRole('list', { name: t.mostChosen }));

  await pick(t.tabs.names);
  await pick(t.guided);
  await pick(t.by.two);
  await inspect('aliens-guided', page.getByRole('button', { name: t.start }));
  await press(t.start);
  await inspect('aliens-battle', page.getByText(t.sorts.insertion));
  await press(t.win);
  await type(t.find, 'Zzz', 'searchbox');
  await inspect('aliens-not-found', page.getByText(t.unknown('Zzz')));

  await open(t.add, 'alien-form');
  await close();
  await visitor.openMenu(workspace.more);
  await open(t.generateAliens, 'generate');
  await close();
  await press(t.delete);
  await inspect('aliens-deleted', page.getByRole('button', { name: t.bringBack }));
}

async function insideAliens(page, visitor, words) {
  const { inspect, press, pick } = visitor;
  const { inside: t, aliens, workspace } = words;
  await visitor.visit('aliens/');
  await press(workspace.inside);
  await inspect('inside-start', page.locator('svg .node'));
  await pick(aliens.guided);
  await press(aliens.start);
  for (const exhibit of ['hash-table', 'vector', 'queue', 'sort', 'race', 'tree']) {
    await inspectExhibit(page, visitor, words, exhibit);
  }
  await press(t.back);
  await press(t.outline);
  await visitor.openMenu(t.save);
  await inspect('inside-outline', visitor.menu);
  await visitor.hand.closeMenu();
  await press(t.close);
  await inspect('inside-closed', tableOf(page));
}

async function maker(page, visitor, words) {
  const { inspect, press, pick, open, close, hand } = visitor;
  const { levels: t, workspace } = words;
  const board = page.getByRole('application');
  await visitor.visit('levels/');
  await inspect('level-empty', board, { isFresh: true });
  await press(t.play);
  await inspect('level-missing', page.getByRole('alert'));
  await press(t.list.add);
  await inspect('level-list', page.getByRole('list', { name: t.list.objects }).locator('li'));
  await open(t.board.lines, 'lines');
  await close();
  await open(t.board.settings, 'level-settings');
  await close();

  await visitor.openMenu(workspace.more);
  await open(t.examples.open, 'examples');
  await press(new RegExp(words.check.examples.meadow.name));
  await expect(page.getByLabel(workspace.title)).toHaveValue(words.check.examples.meadow.name);
  await inspect('level', board);
  await pick(t.tools.select);
  await hand.selectCells(board);
  await inspect('level-selection', page.getByRole('group', { name: t.selection.label }));
  await press(t.selection.done);
  await press(t.list.add);
  await press(workspace.inside);
  for (const exhibit of ['list', 'matrix']) await inspectExhibit(page, visitor, words, exhibit);
}

async function game(page, visitor, words) {
  const { inspect, press } = visitor;
  const { levels, check, play } = words;
  const heading = (name) => page.getByRole('heading', { name, exact: true });
  async function judge(board, verdict) {
    await openLevel(page, board);
    await press(check.check);
    await expect(page.getByRole('button', { name: check.close })).toBeVisible();
    await inspect(`check-${verdict}`, page.getByText(check.verdicts[verdict], { exact: true }));
  }

  await visitor.visit('levels/');
  await judge('#####/F-k-M/#####', 'undecided');
  await judge('M-F/--X', 'impossible');
  await press(levels.play);
  await inspect('game-lost', heading(play.lost));
  await judge('M--F/XXXX', 'clearable');
  await press(check.watch);
  await inspect('game-won', heading(play.shown));
  await press(play.yourTurn);
  await inspect('game', page.getByRole('button', { name: play.pause, exact: true }));
  await press(play.pause);
  await inspect('game-paused', heading(play.paused));
  await press(play.showMatrix);
  await inspectExhibit(page, visitor, words, 'game');
}

async function storage(page, visitor, { workspace }) {
  await page.route('**/engine.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `delete IDBFactory.prototype.open;${await response.text()}`,
    });
  });
  await visitor.visit('tournaments/');
  await openFile(page, CUP);
  await visitor.inspect('no-storage', page.getByRole('button', { name: workspace.downloadCopy }), {
    isFresh: true,
  });
}

export const TOURS = { frame, classic, league, aliens, insideAliens, maker, game, storage };
