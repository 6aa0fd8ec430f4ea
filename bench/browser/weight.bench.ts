import { readFileSync } from 'node:fs';
import { BUDGETS, scriptsLoaded, totalOf } from '../../tests/browser/support/scripts-loaded';
import { expectSaved } from '../../tests/browser/support/test';
import { fullLevel, leagueFile, rosterFile } from '../documents';
import { report } from '../measure';
import { finish, withPage } from './app';

function reportWeight(name: string, sizes: Map<string, number>, budget: number): void {
  const weight = totalOf(sizes);
  const figure = `${(weight / 1_000).toFixed(1)} kB gzipped`;
  report(`Script on ${name}`, figure, `${budget / 1_000} kB`, weight <= budget);
}

await withPage(rosterFile(20), async (page) => {
  const recent = page.getByRole('link', { name: 'Bench' });
  reportWeight(
    'the home page',
    await scriptsLoaded(page, './', () => recent.waitFor()),
    BUDGETS.home,
  );
});

const TOOLS = { Tournaments: leagueFile(6, 1), Aliens: rosterFile(20), Levels: fullLevel(2, 4, 0) };
for (const [tool, content] of Object.entries(TOOLS)) {
  await withPage(content, async (page) => {
    reportWeight(
      tool,
      await scriptsLoaded(page, page.url(), () => expectSaved(page)),
      BUDGETS.tool,
    );
  });
}
await withPage(rosterFile(20), async (page) => {
  for (const route of ['structures/', 'structures/class/', 'levels/game/']) {
    await page.goto(route);
    await expectSaved(page);
    const sizes = await scriptsLoaded(page, page.url(), () => expectSaved(page));
    reportWeight(`/${route}, with a new document`, sizes, BUDGETS.tool);
  }
  const link = readFileSync('tests/fixtures/levels/play-link-1.txt', 'utf8').trim();
  const play = page.getByRole('button', { name: 'Play', exact: true });
  const address = `levels/play/${link.slice(link.indexOf('#'))}`;
  reportWeight(
    'a link to play',
    await scriptsLoaded(page, address, () => play.waitFor()),
    BUDGETS.tool,
  );
});
await finish();
