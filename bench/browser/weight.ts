import { scriptsLoaded, totalOf } from '../../tests/browser/support/scripts-loaded';
import { expectSaved } from '../../tests/browser/support/test';
import { fullLevel, leagueFile, rosterFile } from '../documents';
import { report } from '../measure';
import { finish, withPage } from './app';

function reportWeight(name: string, sizes: Map<string, number>, budget: number): void {
  const weight = totalOf(sizes) / 1_000;
  report(`Script on ${name}`, `${weight.toFixed(1)} kB gzipped`, `${budget} kB`, weight <= budget);
}

await withPage(rosterFile(20), async (page) => {
  const recent = page.getByRole('link', { name: 'Bench' });
  reportWeight('the home page', await scriptsLoaded(page, './', () => recent.waitFor()), 25);
});

const TOOLS = { Tournaments: leagueFile(6, 1), Aliens: rosterFile(20), Levels: fullLevel(2, 4, 0) };
for (const [tool, content] of Object.entries(TOOLS)) {
  await withPage(content, async (page) => {
    reportWeight(tool, await scriptsLoaded(page, page.url(), () => expectSaved(page)), 100);
  });
}
await finish();
