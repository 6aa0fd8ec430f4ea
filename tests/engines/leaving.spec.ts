import { expect, test } from './user';

const TIMES = 50;

/** Runs in the page: one edit, which resolves with whether "Saved" followed it. */
function editAndSave(): Promise<boolean> {
  const field = document.querySelector<HTMLInputElement>('[aria-label="Alien to transform into"]');
  const status = document.querySelector('[data-saving]');
  const name = document.querySelector('tbody th')?.textContent;
  if (!field || !status || !name) throw new Error('The roster is not showing');
  const edit = () => {
    field.value = name;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.form?.requestSubmit();
  };
  addEventListener('edit', edit);
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => status.textContent === 'Saved' && resolve(true));
    observer.observe(status, { attributes: true });
    setTimeout(resolve, 20_000, false);
    edit();
  });
}

/** Runs in the page: keeps a write under way, and leaves as the address bar would. */
function leaveWhileSaving(delay: number): void {
  setInterval(() => dispatchEvent(new Event('edit')), 2);
  setTimeout(() => location.assign('../licences.txt'), delay);
}

// WebKit pauses a page's workers in its back/forward cache, and a paused transaction keeps its locks.
test(`saving goes on after leaving a page in mid-save, ${TIMES} times`, async ({ user }) => {
  test.slow();
  await user.openFixture('aliens/ADN.txt');
  const url = await user.run(() => location.href);
  for (let time = 0; time <= TIMES; time++) {
    await user.until(
      `the roster, after leaving ${time} times`,
      () => document.querySelector('tbody th')?.textContent,
    );
    expect(await user.run(editAndSave), `"Saved", after leaving ${time} times`).toBe(true);
    if (time === TIMES) break;
    await user.run(leaveWhileSaving, 10 + time);
    await user.until('the other page', () => location.pathname.endsWith('.txt'));
    await user.visit(url);
  }
});
