import type { Page } from '@playwright/test';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectSaved,
  exported,
  openDocument,
  test,
} from '../support/test';

const LEVEL =
  'recreo level 1\n[board]\nM-oF\nXXXX\n[names]\n1 1 a<b>{"}\\N&\n[list]\no a<b>{"}\\N&\ng Gus\n';

async function openInside(page: Page) {
  await button(page, 'Inside').click();
  const panel = page.getByRole('region', { name: 'Data structures' });
  const nodes = panel.locator('svg g.node');
  await expect(nodes.first()).toBeVisible();
  return {
    panel,
    nodes,
    node: (name: string) => nodes.filter({ hasText: name }),
    press: (name: string) => button(panel, name).click(),
    show: (name: string) => panel.getByRole('radio', { name, exact: true }).click(),
    slider: panel.getByRole('slider', { name: 'Step' }),
  };
}

test('Graphviz loads only when needed and can be cancelled, and a splay is stepped through', async ({
  page,
}) => {
  const graphviz = () => page.workers().filter((worker) => worker.url().includes('graphviz'));
  // Graphviz is as slow as can be: its code never arrives.
  await page.route(/graphviz\.worker/, () => {});
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('aliens/');
  await expectSaved(page);
  expect(requests.join()).not.toContain('graphviz');
  await button(page, 'Inside').click();
  const panel = page.getByRole('region', { name: 'Data structures' });
  await expect(panel.getByRole('progressbar', { name: 'Drawing…' })).toBeVisible();
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await expect(panel.getByRole('alert')).toHaveText('The drawing was cancelled.');

  await page.unrouteAll();
  await panel.getByRole('button', { name: 'Try again' }).click();
  await expect(panel.locator('g.node')).toHaveCount(21);
  expect(graphviz()).toHaveLength(1);
  await panel.getByRole('button', { name: 'Hide the structures' }).click();
  await expect.poll(graphviz).toEqual([]);

  await button(page, 'Transform').click();
  await expectSaved(page);
  expect(graphviz()).toEqual([]);
  const { nodes, node, press, slider } = await openInside(page);
  await expect(panel.getByRole('heading')).toHaveText('Choose: Heatblast');
  await press('Try it with seven aliens');
  await expect(panel).toContainText('Choose an alien, or press a node here and splay it.');
  await expect(nodes).toHaveCount(8);
  await node('Grey Matter').click();
  await press('Splay this node');
  await expect(panel.getByRole('heading')).toHaveText('Splay: Grey Matter');
  expect(await exported(page)).toContain('----------\nGrey Matter; ;');

  await slider.press('Home');
  await press('Step forward');
  await expect(panel.locator('[aria-live]').last()).toHaveText(
    'Zig-zig: Grey Matter, Ditto and Ripjaws are in line, so Ditto rises first.',
  );
  await expect(panel.locator('[aria-current=step]')).toHaveText('in line: lift p, then x');
  await expectAccessible(page);

  await panel.getByRole('combobox', { name: 'Playback rate' }).selectOption('64');
  await press('Run the steps');
  await expect(slider).toHaveAttribute('aria-valuetext', 'After');
  await expect(panel.locator('dl')).toContainText('Rotations2');

  await press('Text outline');
  await expect(panel.getByRole('list', { name: 'Text outline' })).toContainText(
    'Grey Matter (0 · 0 · 32) right → Ditto',
  );

  await press('Text outline');
  await node('Ditto').click();
  await press('Splay this node');
  await expect(panel.getByRole('heading')).toHaveText('Splay: Ditto');
  for (const stranger of ['Nobody', 'Nor this']) {
    await panel.getByRole('searchbox').fill(stranger);
    await page.keyboard.press('Enter');
    await expect(panel).toContainText(`Nothing here is called “${stranger}”.`);
  }
});

test('the drawing pans, zooms and picks by touch, keys and mouse, and its nodes glide', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 390, height: 844 });
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  await page.goto('aliens/');
  await expectSaved(page);
  const { panel, node, press } = await openInside(page);
  const ditto = async () => {
    const { x, y, width, height } = (await node('Ditto').boundingBox())!;
    return { x: x + width / 2, y: y + height / 2, width };
  };
  /** Each stage lists where every finger is. */
  async function touch(...stages: { x: number; y: number }[][]) {
    for (const [index, fingers] of stages.entries()) {
      const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const splay = panel.getByRole('button', { name: 'Splay this node' });

  await expect(node('Ditto')).toBeInViewport();
  const start = await ditto();
  await touch(...[0, 30, 60].map((by) => [{ x: start.x + by, y: start.y + by }]));
  await expect.poll(async () => (await ditto()).x).toBeCloseTo(start.x + 60, 0);
  const { x, y } = await ditto();
  expect(y).toBeCloseTo(start.y + 60, 0);

  const spreading = Array.from({ length: 16 }, (_, frame) => 30 + 2 * frame);
  await touch(...spreading.map((by) => [-by, by].map((side) => ({ x: x + side, y }))));
  await expect.poll(async () => (await ditto()).width / start.width).toBeCloseTo(2, 1);
  const pinched = await ditto();
  expect(Math.hypot(pinched.x - x, pinched.y - y)).toBeLessThan(5);
  await expect(splay).toBeDisabled();

  await touch([pinched]);
  await expect(splay).toBeEnabled();

  await device.send('Emulation.setTouchEmulationEnabled', { enabled: false });
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.emulateMedia({ reducedMotion: 'no-preference', colorScheme: 'dark' });
  const search = panel.getByRole('searchbox', { name: 'Find a node' });
  await search.fill('nobody');
  await search.press('Enter');
  await expect(panel).toContainText('Nothing here is called “nobody”.');
  await search.fill('wildmu');
  await search.press('Enter');
  await expect(node('Wildmutt')).toHaveClass(/found/);

  // A node that jumped would never have its place changed while on the page.
  const places = await panel.evaluateHandle((element) => {
    const seen = new Set<string | null>();
    new MutationObserver(() => {
      const text = [...element.querySelectorAll('text')].find((t) => t.textContent === 'Wildmutt');
      seen.add(text!.getAttribute('y'));
    }).observe(element, { subtree: true, attributeFilter: ['y'] });
    return seen;
  });
  await press('Splay this node');
  await expect.poll(() => places.evaluate((seen) => seen.size)).toBeGreaterThan(1);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  const canvas = panel.getByRole('group', { name: /^Drawing/ });
  const matrix = () =>
    canvas.evaluate((frame) => {
      const { a, e } = new DOMMatrix((frame.firstElementChild as HTMLElement).style.transform);
      return { scale: a, x: e };
    });
  const { scale } = await matrix();
  await canvas.press('+');
  await expect.poll(async () => (await matrix()).scale).toBeCloseTo(1.3 * scale);
  const { x: left } = await matrix();
  await canvas.press('ArrowLeft');
  await expect.poll(async () => (await matrix()).x).toBeCloseTo(left + 60, 0);
  const area = (await canvas.boundingBox())!;
  await page.mouse.move(area.x + 10, area.y + 10);
  await page.mouse.down();
  await page.mouse.move(area.x + 50, area.y + 10);
  await page.mouse.up();
  await expect.poll(async () => (await matrix()).x).toBeCloseTo(left + 100, 0);
});

test('on a projector it is large, can be operated, and steps with PageDown', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('aliens/');
  await expectSaved(page);
  await button(page, 'Transform').click();
  await expectSaved(page);
  const { panel, nodes, press, show, slider } = await openInside(page);
  await expect(panel.getByRole('heading')).toHaveText('Choose: Heatblast');
  const steps = await slider.getAttribute('max');
  await expect(slider).toHaveValue(steps!);
  // The hash table has fewer steps, so coming back must widen the slider before it moves it.
  await show('Hash table');
  await expect(slider).toHaveValue('3');
  await show('Tree');
  await expect(slider).toHaveValue(steps!);

  await press('Full screen');
  await expect(button(panel, 'Full screen')).toHaveAttribute('aria-pressed', 'true');
  const labelSize = () =>
    nodes
      .locator('text')
      .first()
      .evaluate((text) => text.getScreenCTM().a * parseFloat(getComputedStyle(text).fontSize));
  await expect.poll(labelSize).toBeGreaterThanOrEqual(20);
  await page.getByRole('button', { name: 'Turn right' }).click();
  await button(page, 'Transform').click();
  await expect(panel.getByRole('heading')).not.toHaveText('Choose: Heatblast');
  for (const position of ['0', '1', '2']) {
    await page.keyboard.press('PageDown');
    await expect(slider).toHaveValue(position);
  }
  await page.keyboard.press('PageUp');
  await expect(slider).toHaveValue('1');

  await press('Full screen');
  await expect(button(panel, 'Full screen')).toHaveAttribute('aria-pressed', 'false');
  for (const [width, height] of [
    [1024, 768],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(panel.getByRole('radio', { name: 'Race' })).toBeInViewport({ ratio: 1 });
    await expect(panel.locator('dl')).toBeInViewport({ ratio: 1 });
    expect(await panel.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  }
});

test('the three reports of a level follow it, and save as SVG, PNG and DOT', async ({ page }) => {
  await page.goto('levels/');
  await openDocument(page, { name: 'level.txt', content: LEVEL });
  const { panel, nodes, node, press, show } = await openInside(page);
  await expect(nodes).toHaveCount(3 * 5);
  await expect(node('a<b>{"}\\N&')).toBeVisible();
  await page.getByRole('button', { name: 'Add row' }).click();
  await expect(nodes).toHaveCount(4 * 5);
  await expect(panel.locator('g.edge')).toHaveCount(2 * (4 * 4 + 3 * 5));

  const save = (item: string) =>
    downloaded(page, () => press('Save the drawing').then(() => button(page, item).click()));
  expect((await save('Save as SVG')).bytes.toString()).toContain('a&lt;b&gt;{&quot;}\\N&amp;');
  expect((await save('Save as PNG')).bytes.subarray(1, 4).toString()).toBe('PNG');
  const dot = await save('Save all as DOT');
  expect(dot.name).toBe('level - Orthogonal matrix.dot');
  expect(dot.bytes.toString().match(/ -> /g)).toHaveLength(62);

  await show('List');
  await expect(nodes).toHaveText(['a<b>{"}\\N&\nCoin', /Gus\s*Goomba/, 'head', 'tail']);
  await show('Game');
  await expect(panel).toContainText('Play the level and pause it');
  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await expect(node('a<b>{"}\\N&')).toBeVisible();
  await expect(nodes).toHaveCount(4 * 5);
  await expect(panel).not.toContainText('Play the level and pause it');
  await button(page, 'Restart').click();
  await expect(panel.getByRole('radio', { name: 'Matrix' })).toBeChecked();

  await button(page, 'Pause').click();
  await page.getByRole('button', { name: /matrix$/ }).click();
  await expect(panel.getByRole('radio', { name: 'Game' })).toBeChecked();
  await button(page, 'Edit').first().click();
  await expect(panel.getByRole('radio', { name: 'Matrix' })).toBeChecked();
});

test('a picture of a level of 16 by 200 holds all of it', async ({ page }) => {
  await page.goto('levels/');
  const board = `M${'-'.repeat(198)}F\n${`${'X'.repeat(200)}\n`.repeat(15)}`;
  await openDocument(page, { name: 'level.txt', content: `recreo level 1\n[board]\n${board}` });
  const { press } = await openInside(page);
  const { bytes } = await downloaded(page, async () => {
    await press('Save the drawing');
    await button(page, 'Save as SVG').click();
  });
  expect(bytes.toString().match(/class="node/g)).toHaveLength(17 * 201);
});

test('the pairing rule is worked out for a chosen match, in Spanish', async ({ page }) => {
  await page.goto('es/tournaments/');
  const content = '4\n0\nAna\nBea\nCai\nDan\n1 3\n2 4\n1 4\n2 3\n1 2\n3 4\n';
  await openDocument(page, { name: 'torneo.txt', content });
  await page.getByRole('button', { name: 'Por dentro' }).click();
  const panel = page.getByRole('region', { name: 'Estructuras de datos' });
  await panel.getByRole('combobox', { name: 'Jornada que se explica' }).selectOption('Jornada 2');
  await expect(panel).toContainText('Ana (1) se queda sin pareja');
  await panel.locator('g.node', { hasText: 'Cai' }).click();
  await expect(panel).toContainText('Bea (2) juega con Cai (3) porque 2 + 3 = 5, y 5 ≡ 2 (mód 3).');
  await expectAccessible(page);

  await panel.getByRole('radio', { name: 'Todas las jornadas' }).click();
  await expect(panel).toContainText('Cada casilla da la jornada');
});
