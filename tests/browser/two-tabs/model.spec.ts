import { cpSync } from 'node:fs';
import * as fc from 'fast-check';
import { openInNewTab } from '../frame/support';
import { DIST, redeploy } from '../support/site';
import { button, expect, expectSaved, test } from '../support/test';
import { cancel, open, save, TOOLS } from './editors';

const SEED = Number(process.env.RECREO_SEED ?? 1);
const STEPS = 60;
const ACTIONS = ['type', 'type', 'type', 'type', 'save', 'save', 'save', 'cancel', 'reload'];

test.use({
  serviceWorkers: 'allow',
  contextOptions: { reducedMotion: 'reduce' },
  async siteFolder({ browserName }, use, info) {
    const copy = info.outputPath(`site-${browserName}`);
    cpSync(DIST, copy, { recursive: true });
    await use(copy);
  },
});

/**
 * Someone in one tab. `stored` is the model of the document, a value for each field, and `draft`
 * is what this tab has typed over it.
 */
class User {
  editor;
  draft = new Map();

  constructor(
    readonly tab,
    readonly stored,
  ) {}

  async type(editor, fieldIndex, valueIndex) {
    if (!this.editor) await open(this.tab, (this.editor = editor));
    await this.expectModel();
    const field = this.editor.fields[fieldIndex % this.editor.fields.length];
    const value = field.values[valueIndex % field.values.length];
    await field.write(this.tab, value);
    (this.editor.savesAtOnce ? this.stored : this.draft).set(field, value);
    if (this.editor.savesAtOnce) await expectSaved(this.tab);
  }

  async save() {
    for (const [field, value] of this.draft) this.stored.set(field, value);
    await this.finish(save);
  }

  cancel() {
    return this.finish(cancel);
  }

  async finish(how) {
    if (this.editor) await how(this.tab, this.editor);
    this.editor = undefined;
    this.draft.clear();
    await expect(this.tab.getByRole('dialog')).toHaveCount(0);
    await expectSaved(this.tab);
  }

  /** The draft must survive. */
  async reload() {
    await this.tab.reload();
    await (this.editor ? open(this.tab, this.editor) : expectSaved(this.tab));
  }

  /** Untouched fields follow the document, and "Saved" never shows over typing. */
  async expectModel() {
    if (!this.editor) return;
    for (const field of this.editor.fields) {
      if (this.draft.get(field) === this.stored.get(field)) this.draft.delete(field);
      const expected = this.draft.get(field) ?? this.stored.get(field);
      await expect.poll(() => field.read(this.tab), field.label).toBe(expected);
    }
    const status = this.tab.locator('[data-saving]');
    await expect(status).toHaveText(this.draft.size > 0 ? 'Editing…' : 'Saved');
  }
}

async function readAll(tab, editors) {
  const values = new Map();
  for (const editor of editors) {
    await open(tab, editor);
    for (const field of editor.fields) values.set(field, await field.read(tab));
    await cancel(tab, editor);
  }
  return values;
}

/** Only this tab takes the new version. The other goes on with the old one until it reloads. */
async function update(user, siteFolder) {
  await user.save();
  redeploy(siteFolder);
  await user.tab.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([user.tab.waitForEvent('load'), button(user.tab, 'Update').click()]);
  await expectSaved(user.tab);
  expect(await user.tab.content()).toContain('.next.js');
}

for (const [tool, { start, editors }] of Object.entries(TOOLS)) {
  test(`${tool}: two tabs lose no saved edit and change no untouched field (seed ${SEED})`, async ({
    page,
    context,
    siteFolder,
  }) => {
    test.slow();
    await page.goto('./');
    await expect(page.getByText('Ready offline')).toBeVisible();
    await start(page);
    const url = page.url();
    const other = await openInNewTab(context, url);
    const stored = await readAll(other, editors);
    const users = [new User(page, stored), new User(other, stored)];

    const steps = await fc.sample(
      fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS), fc.nat(), fc.nat(), fc.nat()),
      { seed: SEED, numRuns: STEPS, unbiased: true },
    );
    for (const [at, [who, action, editor, field, value]] of steps.entries()) {
      await test.step(`${at}: ${action} in tab ${who}`, async () => {
        if (at === STEPS / 2) await update(users[who], siteFolder);
        // Most of the faults need both tabs in one editor.
        const shared = editor % 3 > 0 && users[1 - who].editor;
        await users[who][action](shared || editors[(editor >> 2) % editors.length], field, value);
        for (const user of users) await user.expectModel();
      });
    }

    for (const user of users) await user.save();
    for (const { tab } of users) await tab.close();
    const last = await openInNewTab(context, url);
    expect(await readAll(last, editors)).toEqual(stored);
    await last.goto('./');
    await expect(last.locator('a[href*="?id="]'), 'no copy was split off').toHaveCount(1);
  });
}
