import { t as check } from '../../../src/i18n/levels/check';
import { checkButton } from '../../../src/i18n/levels/check-button';
import { t } from '../../../src/i18n/levels/editor';
import { t as play } from '../../../src/i18n/levels/play';
import { t as card } from '../../../src/i18n/levels/status-card';
import { t as workspace } from '../../../src/i18n/workspace';
import { inspectTab } from '../inside/tab';
import { expect } from '../support/test';
import { openLevel } from './maker';

export async function maker(page, visitor) {
  const { inspect, press, pick, open, close, hand } = visitor;
  const board = page.getByRole('application');
  await visitor.visit('levels/');
  await inspect('level-empty', board, { isFresh: true });
  await press(t.play);
  await inspect('level-missing', page.getByRole('alert'));
  await press(t.list.add);
  await inspect('level-list', page.getByRole('list', { name: t.list.objects }).locator('li'));
  await open(t.list.showSummary, 'level-summary');
  await close();
  await open(t.board.lines, 'lines');
  await close();
  await open(t.board.settings, 'level-settings');
  await close();

  await visitor.openMenu(workspace.more);
  await open(t.examples.open, 'examples');
  await press(new RegExp(check.examples.meadow.name));
  await expect(page.getByLabel(workspace.title)).toHaveValue(check.examples.meadow.name);
  await inspect('level', board);
  await pick(t.tools.select);
  await hand.selectCells(board);
  await inspect('level-selection', page.getByRole('group', { name: t.selection.label }));
  await press(t.selection.done);
  await press(t.list.add);
  await press(workspace.inside);
  for (const tab of ['list', 'matrix']) await inspectTab(page, visitor, tab);
}

export async function game(page, visitor) {
  const { inspect, press } = visitor;
  const heading = (name) => page.getByRole('heading', { name, exact: true });
  async function judge(board, verdict) {
    await openLevel(page, board);
    await press(checkButton.check);
    await expect(page.getByRole('button', { name: check.close })).toBeVisible();
    await inspect(
      `check-${verdict}`,
      page.getByText(checkButton.verdicts[verdict], { exact: true }),
    );
  }

  await visitor.visit('levels/');
  await judge('#####/F-k-M/#####', 'undecided');
  await judge('M-F/--X', 'impossible');
  await press(check.fix.start);
  await inspect('check-fixes', page.getByRole('button', { name: check.fix.apply }));
  await press(t.play);
  await inspect('game-lost', heading(card.lost));
  await judge('rM-F/XXXX', 'clearable');
  await inspect('check-advice', page.getByRole('list', { name: check.coach.label }));
  await press(check.watch);
  await inspect('game-won', heading(card.shown));
  await press(card.yourTurn);
  await inspect('game', page.getByRole('button', { name: play.pause, exact: true }));
  await press(play.pause);
  await inspect('game-paused', heading(card.paused));
  await press(card.showMatrix);
  await inspectTab(page, visitor, 'game');
}

export async function mechanics(page, visitor) {
  const { inspect, press, pick, hand } = visitor;
  await visitor.visit('levels/');
  await openLevel(page, 'M-F/X~X/XXX');
  await press(t.more);
  await pick(t.groups.locks);
  await inspect('level-more', page.getByRole('radiogroup', { name: t.groups.locks }));
  await press(t.list.fold);
  await pick(t.tools.select);
  await hand.selectCells(page.getByRole('application'));
  await inspect('level-object', page.getByRole('group', { name: t.selection.label }));
}
