import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SHEETS = globSync('src/**/*.{css,astro}').map((path) => [path, readFileSync(path, 'utf8')]);

function matchesOf(pattern: RegExp): string[] {
  return SHEETS.flatMap(([path, text]) =>
    (text.match(pattern) ?? []).map((found) => `${path}: ${found}`),
  );
}

test('the page and its panels change their layout only at the four named sizes', () => {
  // A container with no name is one small component measuring itself.
  const queries = matchesOf(/@(media|container \w)[^{]*\d(rem|em|px)[^{]*/g);
  const hasOtherSize = (query) =>
    /\d(rem|em|px)/.test(query.replace(/(?<![\d.])(30|38|46|56)rem/g, ''));
  expect(queries.length).toBeGreaterThan(0);
  expect(queries.filter(hasOtherSize)).toEqual([]);
});

test('no style needs what Safari 16.4 lacks and the build cannot lower', () => {
  const lacking =
    /:popover-open|@starting-style|@scope\b|anchor-name|position-area|:state\(|\b(round|mod)\(\s*[\dv]|@container style/g;
  expect(matchesOf(lacking)).toEqual([]);
});
