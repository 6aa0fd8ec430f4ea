import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCampaign, writeCampaign } from '../../../../src/domain/levels/campaign/file';
import { reports } from '../../../../src/i18n/levels/campaign-reports';
import { word } from '../../../../src/i18n/wording';

const FROZEN = readFileSync('tests/fixtures/levels/game-1.txt', 'utf8');
const LEVEL = 'recreo level 2\n[board]\nMF\nend\n';
const gameOf = (body) => `recreo game 1\n${body}end of game\n`;

test('version 1 opens whole, and is written back as it was', () => {
  const { state, title, notices } = readCampaign(FROZEN).value;
  expect([title, state.author, notices]).toEqual(['El viaje de Begoña', 'Ana & <Peña>', []]);
  expect(state.levels.map((entry) => entry.title)).toEqual(['Colina', 'Cueva "honda"', '']);
  expect(state.levels[0].level.runs).toMatchObject([{ name: 'Begoña', steps: 42 }]);
  expect(writeCampaign(state, title)).toBe(FROZEN);
});

test('cut anywhere, it is refused or says that it was cut', () => {
  for (let end = 'recreo game 1'.length; end < FROZEN.trimEnd().length; end++) {
    const read = readCampaign(FROZEN.slice(0, end));
    if (read.ok) expect(read.value.notices.map(({ code }) => code)).toContain('no-game-end');
  }
});

test('a game typed without a key has the same one each time', () => {
  const keyOf = (head) => readCampaign(gameOf(head + LEVEL)).value.state.key;
  expect(keyOf('name: A\n')).toBe(keyOf('name: A\nkey:\n'));
  expect(keyOf('name: A\n')).not.toBe(keyOf('name: B\n'));
});

test.each([
  ['recreo game\n', /^Line 1: .*“recreo game 1”/],
  ['recreo game 2\n', /^Line 1: .*newer version/],
  [gameOf('title: A\n'), /^Line 2: found “title: A”/],
  [gameOf('author: A\nAuthor: B\n'), /^Line 3: found “author” again/],
  [gameOf(LEVEL + LEVEL.replace('MF', 'M$')), /^Line 8: found “\$” in column 2/],
  [gameOf(LEVEL + LEVEL.replace('level', 'lvel')), /^Line 6: found “recreo lvel 2”/],
  [gameOf(LEVEL.repeat(51)), /^Line 202: A game has at most 50 levels/],
])('a refusal names the line of the game’s file (%#)', (text, refusal) => {
  expect(word(reports, readCampaign(text).problem)).toMatch(refusal);
});
