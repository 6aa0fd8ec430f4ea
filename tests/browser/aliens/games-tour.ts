import { readFileSync } from 'node:fs';
import { t } from '../../../src/i18n/aliens/adventure';
import { t as duel } from '../../../src/i18n/aliens/duel';
import { t as roster } from '../../../src/i18n/aliens/roster';
import { openDocument } from '../support/test';
import { askToTheEnd } from './support';

const FILE = readFileSync('tests/fixtures/aliens/roster-1.txt', 'utf8');

export async function games(page, visitor) {
  const { inspect, press, open, close, hand } = visitor;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visitor.visit('aliens/');
  await openDocument(page, { name: 'roster.txt', content: FILE });
  await press(roster.adventure);
  await inspect('battle', page.getByRole('meter'));
  await askToTheEnd(page, () => press(t.ask));
  await inspect('battle-won', page.getByText(t.won));
  await press(t.map);
  await inspect('map', page.getByRole('button', { name: t.squad }));
  await open(t.squad, 'squad');
  await close();
  await press(t.back);

  await press(roster.duel);
  const tiles = (name) => page.getByRole('group', { name, exact: true }).getByRole('button');
  await inspect('duel-draft', tiles(duel.pool));
  for (const card of [0, 1, 2, 3]) await hand.press(tiles(duel.pool).nth(card));
  await hand.press(tiles(duel.players[1]).first());
  await press(roster.columns.strength);
  await hand.press(tiles(duel.players[0]).first());
  await inspect('duel', page.getByText(duel.scores('Bo')));
  await press(t.back);

  await press(roster.cards);
  await inspect('cards', page.getByRole('heading', { name: 'Bo', exact: true }));
}

export async function lostBattle(page, visitor) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visitor.visit('aliens/');
  const lastHeart = FILE.replace('stars;3;3', `stars${';2'.repeat(15)}`)
    .replace(/battle;.*/, 'battle;15;3;1')
    .replace(/choices.*\n/, '');
  await openDocument(page, { name: 'roster.txt', content: lastHeart });
  await visitor.press(roster.adventure);
  await askToTheEnd(page, () => visitor.press(t.ask));
  await visitor.inspect('battle-lost', page.getByText(t.lost));
  await visitor.press(t.map);
  await visitor.inspect('map-finished', page.getByText(t.endless));
}
