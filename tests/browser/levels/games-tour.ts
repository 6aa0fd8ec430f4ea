import { t as contest } from '../../../src/i18n/levels/contest';
import { t as editor } from '../../../src/i18n/levels/editor';
import { t as maker } from '../../../src/i18n/levels/game-maker';
import { t as game } from '../../../src/i18n/levels/game-play';
import { t as player } from '../../../src/i18n/levels/player';
import { t as card } from '../../../src/i18n/levels/status-card';
import { t as send } from '../../../src/i18n/send';
import { t as workspace } from '../../../src/i18n/workspace';
import { button, downloaded, expect, openDocument, openFile } from '../support/test';
import { openLevel } from './maker';

/** The hero drops through a coin onto the castle, so no key is needed. */
const DROP = 'M/o/F/X';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

export async function games(page, visitor) {
  const { inspect, press, open, close } = visitor;
  const level = (name, look) =>
    `recreo level 2\nname: ${name}\nlook: ${look}\n[board]\n${DROP.replaceAll('/', '\n')}\nend\n`;
  const levels = level('First steps', 'meadow') + level('Under the hill', 'cave');
  const content = `recreo game 1\nname: The long way home\nauthor: Ana\n${levels}end of game\n`;
  await visitor.visit('');
  await openDocument(page, { name: 'game.txt', content });
  await inspect('game-title', heading(page, 'The long way home'));
  await press(game.play);
  await inspect('game-next', button(page, game.nextLevel));
  await press(game.map);
  await inspect('game-map', page.getByRole('list', { name: game.levels }));
  await press(/Under the hill/);
  await expect(heading(page, card.won)).toBeVisible();
  await press(game.seeEnding);
  await inspect('game-ending', heading(page, game.theEnd));

  await press(game.titleScreen);
  await press(maker.editGame);
  await inspect('game-levels', page.getByRole('list', { name: maker.levels }).locator('canvas'));
  await open(maker.add, 'game-add');
  await close();
  await press(maker.editLevel('First steps'));
  await inspect('game-level', page.getByRole('application'));
}

export async function contests(page, visitor) {
  const { inspect, press, open, close, type } = visitor;
  await visitor.visit('');
  await openLevel(page, DROP);
  await press(editor.play);
  await inspect('game-name', page.getByLabel(player.whoWon));
  await type(player.whoWon, 'Begoña');
  await press(player.save);
  await open(player.handIn, 'hand-in');
  const text = (await downloaded(page, () => press(send.saveFile))).bytes.toString();
  await close();

  await openFile(page, [
    { name: 'Ben.txt', content: text.replace('Begoña', 'Ben') },
    { name: 'Eva.txt', content: text.replace('Begoña', 'Eva').slice(0, -5) },
  ]);
  await inspect('ranking', page.getByRole('list', { name: contest.notCounted }));
  await press(contest.watchRace);
  await inspect('race', heading(page, card.raceOver));

  await visitor.openMenu(workspace.more);
  await open(editor.menu.share, 'share-to-play');
  const { hash } = new URL(await page.getByLabel(send.link, { exact: true }).inputValue());
  await visitor.visit(`levels/play/${hash}`);
  await inspect('shared-level', button(page, player.notYou('Begoña')));
}
