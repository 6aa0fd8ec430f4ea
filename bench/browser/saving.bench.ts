import type { Page } from '@playwright/test';
import { LIMITS } from '../../src/domain/constants';
import { TOURNAMENT_LIMITS } from '../../src/domain/tournaments/constants';
import { partsOf } from '../../tests/browser/aliens/support';
import { board, choose } from '../../tests/browser/levels/maker';
import { fullLevel, largestLevel, leagueFile, rosterFile, swissFile } from '../documents';
import { percentile, report, scaled } from '../measure';
import { finish, withPage } from './app';

const EDITS = scaled(100, 2);

/** Gets the page ready for an edit, so that Enter makes it. */
type Prepare = (page: Page, turn: number) => Promise<void>;

/** Runs in the page: the time from the next key press to the next "Saved". */
function timeNextSave(): { elapsed: Promise<number> } {
  const status = document.querySelector('[data-saving]');
  if (!status) throw new Error('The page does not say whether it is saved');
  let pressed = 0;
  addEventListener('keydown', (event) => (pressed = event.timeStamp), {
    capture: true,
    once: true,
  });
  const elapsed = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (status.textContent !== 'Saved') return;
      observer.disconnect();
      resolve(performance.now() - pressed);
    });
    observer.observe(status, { attributes: true });
  });
  return { elapsed };
}

function slowEdit(content: string, prepare: Prepare): Promise<number> {
  return withPage(content, async (page) => {
    const times: number[] = [];
    for (let turn = 0; turn < EDITS; turn++) {
      await prepare(page, turn);
      // A person's pace, so that one edit's animations do not queue ahead of the next.
      await page.waitForTimeout(150);
      const timer = await page.evaluateHandle(timeNextSave);
      await page.keyboard.press('Enter');
      times.push(await timer.evaluate(({ elapsed }) => elapsed));
    }
    return percentile(times, 0.95);
  });
}

async function compare(
  work: string,
  large: string,
  small: string,
  prepare: Prepare,
): Promise<void> {
  const [slow, quick] = [await slowEdit(large, prepare), await slowEdit(small, prepare)];
  const figure = `${slow.toFixed(0)} ms at p95, ${(slow / quick).toFixed(1)}× a small document's`;
  report(`${work}, until "Saved"`, figure, '50 ms, 2×', slow <= 50 && slow <= 2 * quick);
}

await compare(
  'A result in a league of 128 with 4 legs',
  leagueFile(scaled(TOURNAMENT_LIMITS.group, 16), 4),
  leagueFile(12, 1),
  (page, turn) =>
    page
      .getByRole('button', { name: /wins$/ })
      .nth(turn % 2)
      .focus(),
);

await compare(
  'A result in a Swiss of 1,000, in round 9',
  swissFile(scaled(TOURNAMENT_LIMITS.participants, 20)),
  swissFile(20),
  (page, turn) =>
    page
      .locator('tr[data-board] button')
      .nth(turn % 2)
      .focus(),
);
await compare(
  'A choice among 200,000 aliens',
  rosterFile(scaled(LIMITS.aliens, 200)),
  rosterFile(20),
  (page, turn) =>
    partsOf(page)
      .watch.getByRole('textbox')
      .fill(`Alien ${turn % 20}`),
);

await compare(
  'A cell of the largest level',
  largestLevel(),
  fullLevel(16, 200, 10),
  async (page, turn) => {
    await choose(page, turn % 2 ? 'Brush' : 'Eraser');
    await board(page).focus();
    if (turn === 0) await page.keyboard.press('ArrowDown');
  },
);
await finish();
