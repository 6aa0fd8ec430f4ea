import type { Page } from '@playwright/test';
import { button, expect, expectSaved, exported, test } from '../support/test';
import { openMaker } from './maker';

// With no GPU, a running game costs the processor by the pixel.
test.use({ viewport: { width: 1024, height: 560 } });

const STROLL = 'Mo+-F/XXXXX';
/** Only moving right during a jump gets over the wall, and the jump takes the coin. */
const HURDLE = 'o----/M#--F/XXXXX';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const score = (page: Page, name: string) => page.locator(`dt:has-text("${name}") + dd`);

async function play(page: Page, board: string) {
  await openMaker(page, board);
  await button(page, 'Play').click();
  await expect(button(page, 'Restart')).toBeVisible();
}

async function seconds(page: Page) {
  const [minutes, rest] = (await score(page, 'Time').innerText()).split(':').map(Number);
  return 60 * minutes + rest;
}

/** Waits on the game's own clock, which a busy machine slows along with the game. */
async function letRun(page: Page, span: number) {
  const until = (await seconds(page)) + span;
  await expect.poll(() => seconds(page), { intervals: [100] }).toBeGreaterThanOrEqual(until);
}

test('keys pressed right after Play count, even before the screen has loaded', async ({ page }) => {
  const { promise: loading, resolve: load } = Promise.withResolvers<void>();
  await page.route('**/Screen*.js', (route) => loading.then(() => route.continue()));
  await openMaker(page, HURDLE);
  await button(page, 'Play').click();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.down('ArrowRight');
  await expect(button(page, 'Restart')).toBeHidden();
  load();
  await expect(heading(page, 'You won')).toBeVisible();
  await expect(score(page, 'Points')).toHaveText('1');
});

test('playing, losing and restarting leave the level as it was', async ({ page }) => {
  await openMaker(page, 'Mo+---F/XXX--#X/g------');
  const before = await exported(page);
  await button(page, 'Play').click();
  await page.keyboard.down('ArrowRight');
  await expect(heading(page, 'You lost')).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await expect(score(page, 'Points')).toHaveText('1');
  await expect(score(page, 'Lives')).toHaveText('2');

  await button(page, 'Restart').click();
  await expect(heading(page, 'You lost')).toBeHidden();
  await expect(score(page, 'Points')).toHaveText('0');
  await expect(score(page, 'Lives')).toHaveText('1');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play')).toBeFocused();
  expect(await exported(page)).toBe(before);
});

test('losing focus pauses the game and releases the keys', async ({ page }) => {
  await play(page, STROLL);
  const blur = () => page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await blur();
  await expect(heading(page, 'Paused')).toBeVisible();
  const paused = await seconds(page);
  await page.keyboard.down('ArrowRight');
  await blur();
  expect(await seconds(page)).toBe(paused);

  await button(page, 'Resume').click();
  await letRun(page, 0.5);
  await expect(score(page, 'Points')).toHaveText('0');
  await button(page, 'Inside').focus();
  await expect(heading(page, 'Paused')).toBeVisible();
});

test('Space jumps after a click, the picture moves, and full screen ends with the game', async ({
  page,
}) => {
  await play(page, HURDLE);
  await button(page, 'Pause').click();
  await button(page, 'Resume').click();
  await page.keyboard.press('Space');
  await expect(score(page, 'Points')).toHaveText('1');
  await expect(button(page, 'Pause')).toBeVisible();

  const canvas = page.getByRole('img', { name: 'The level being played' });
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);

  await button(page, 'Full screen').click();
  await expect(button(page, 'Leave full screen')).toBeVisible();
  await button(page, 'Edit').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test('a win is kept as a ghost to race, and sound plays until it is muted for good', async ({
  page,
}) => {
  await page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = () => document.body.toggleAttribute('data-heard', true);
  });
  const heard = page.locator('body[data-heard]');
  await play(page, STROLL);
  await expect(async () => {
    await page.keyboard.press('ArrowUp');
    expect(await heard.count()).toBe(1);
  }).toPass();
  await button(page, 'Mute').click();
  await expect(page.getByRole('region', { name: 'Game' })).toBeFocused();
  await page.keyboard.down('ArrowRight');
  await expect(page.getByText('A new best run!')).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await expectSaved(page);
  expect(await exported(page)).toContain('[run]');

  await page.reload();
  await expect(page.getByRole('button', { name: /^Best 0:/ })).toBeVisible();
  await button(page, 'Play').click();
  await expect(button(page, 'Turn the sound on')).toBeVisible();
  await button(page, 'Pause').click();
  await button(page, 'Race the ghost').click();
  await expect(score(page, 'Best')).toHaveText(/^\d+:\d\d\.\d$/);
  await page.keyboard.down('ArrowRight');
  await expect(heading(page, 'You won')).toBeVisible();
  await expect(heard).toHaveCount(0);
});

test('a gamepad plays and pauses, and a sound device that will not start is no error', async ({
  page,
}) => {
  await page.addInitScript(() => {
    AudioContext.prototype.resume = () =>
      Promise.reject(new Error('Failed to start the audio device'));
  });
  await play(page, HURDLE);
  const press = (places: number[], lean = 0) =>
    page.evaluate(
      ([down, axis]) => {
        const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) }));
        navigator.getGamepads = () => [
          null,
          { buttons, axes: [axis], mapping: 'standard' } as unknown as Gamepad,
        ];
      },
      [places, lean] as const,
    );
  await press([9]);
  await expect(heading(page, 'Paused')).toBeVisible();
  await button(page, 'Resume').click();
  await press([0], 1);
  await expect(heading(page, 'You won')).toBeVisible();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 780 } });

  test('right and jump can be held together', async ({ page, context }) => {
    await play(page, HURDLE);
    const finger = async (name: string, id: number) => {
      const box = (await button(page, name).boundingBox())!;
      return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const [right, jump] = [await finger('Right', 1), await finger('Jump', 2)];
    const screen = await context.newCDPSession(page);
    for (const touchPoints of [[right], [right, jump]]) {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    }
    await expect(heading(page, 'You won')).toBeVisible();

    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [jump] });
    await expect(button(page, 'Jump')).toHaveAttribute('aria-pressed', 'false');
    await expect(button(page, 'Right')).toHaveAttribute('aria-pressed', 'true');
  });
});
