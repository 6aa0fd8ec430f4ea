import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, CUP, edit, namesIn, openTab, renaming, storedText } from '../support';

test('edits, undo and redo agree with a list of past texts, in memory and in storage', async () => {
  const steps = fc.array(fc.constantFrom('edit', 'edit', 'undo', 'redo', 'wait'), {
    maxLength: 30,
  });
  const property = fc.asyncProperty(steps, async (actions) => {
    const id = await add(CUP);
    const tab = await openTab(id);
    let [texts, at] = [[CUP], 0];
    for (const [turn, action] of actions.entries()) {
      if (action === 'wait') await tab.autosave.settled();
      else if (action === 'edit') {
        tab.commit(renaming(turn % 4, `Team ${turn}`));
        const lines = texts[at].split('\n').with(2 + (turn % 4), `Team ${turn}`);
        texts = [...texts.slice(0, ++at), lines.join('\n')];
      } else {
        tab[action]();
        at = action === 'undo' ? Math.max(0, at - 1) : Math.min(texts.length - 1, at + 1);
      }
      expect(tab.text()).toBe(texts[at]);
      expect(tab.status()).toMatchObject({ canUndo: at > 0, canRedo: at < texts.length - 1 });
    }
    await tab.autosave.settled();
    expect(await storedText(id)).toBe(texts[at]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a group of commits is one step of undo and of redo', async () => {
  const tab = await openTab(await add(CUP));
  const group = Symbol();
  tab.commit(renaming(0, 'A'), { group });
  tab.commit(renaming(0, 'B'), { group });
  tab.undo();
  expect(tab.text()).toBe(CUP);
  tab.redo();
  expect(namesIn(tab.text())[0]).toBe('B');
  await tab.autosave.settled();
});

test('a group that is rolled back leaves the history as it was, redo included', async () => {
  const tab = await openTab(await add(CUP));
  await edit(tab, 1, 'Kept');
  tab.undo();
  const group = Symbol();
  tab.commit(renaming(0, 'Stray'), { group });
  tab.rollBack(group);
  expect(tab.text()).toBe(CUP);
  tab.redo();
  expect(namesIn(tab.text())).toEqual(['Owls', 'Kept', 'Ñandúes', 'Foxes']);
  await tab.autosave.settled();
});

test('a document is not called saved until its transaction has completed', async () => {
  const tab = await openTab(await add(CUP));
  tab.commit(renaming(0, 'A'));
  expect(tab.status().isSaved).toBe(false);
  await tab.autosave.settled();
  expect(tab.status().isSaved).toBe(true);
});
