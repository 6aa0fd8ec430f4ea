import { readFileSync } from 'node:fs';
import { expect, test } from './user';

test('after one visit, each tool does its main job with the server gone', async ({
  user,
  site,
}) => {
  await user.visit('./');
  await user.see('Ready offline');
  await user.keepPicture('home');
  await site.stop();

  await test.step('a tournament takes a result and keeps it', async () => {
    await user.visit('tournaments/');
    await user.press('[rows]');
    await user.type('Owls\nFoxes');
    await user.press('Create tournament');
    await user.press('Foxes wins');
    await user.see('Foxes', 'tbody tr:first-child');
    await user.seeSaved();
    await user.visit(await user.run(() => location.href));
    await user.see('Foxes', 'tbody tr:first-child');
    await user.keepPicture('tournaments');
  });

  await test.step('a roster opens, and Graphviz draws its tree', async () => {
    await user.openFixture('aliens/ADN.txt');
    await user.press('Transform');
    await user.see('You are');
    await user.keepPicture('aliens');
    await user.press('Inside');
    await user.see('', 'svg .node');
    await user.keepPicture('inside');
  });

  await test.step('typed keys are drawn as a tree', async () => {
    await user.visit('structures/');
    await user.seeSaved();
    await user.press('Keys');
    await user.type('20 17');
    await user.press('Insert');
    await user.see('17', 'svg .node');
    await user.keepPicture('structures');
  });

  await test.step('a step is practised, and a class is marked', async () => {
    await user.press('Practise this');
    await user.press('Put 17: left of 20');
    await user.press('Check');
    await user.see('Right', '[role=status]');
    await user.keepPicture('practice');
    await user.openFixture('workbench/assignment-1.txt');
    await user.see('2 students, with a mean of 3.5');
  });

  await test.step('a link is played, and its run is handed in', async () => {
    await user.visit(`./${readFileSync('tests/fixtures/levels/play-link-1.txt', 'utf8').trim()}`);
    await user.see('A stroll', 'h2');
    await user.keepPicture('shared-level');
    await user.press('Play');
    await user.find('Pause');
    await user.holdRightArrow();
    await user.press('Who won? Type your name');
    await user.type('Ana');
    await user.press('Save');
    await user.see('Not Ana?');
    await user.press('Hand in');
    await user.see('', 'dialog img');
  });

  await test.step('a level is played to the castle', async () => {
    await user.openFixture('levels/stroll.txt');
    await user.keepPicture('levels');
    await user.press('Play');
    await user.holdRightArrow();
    await user.see('You won');
    await user.keepPicture('game');
    expect(await user.run(() => document.querySelector('[role=alert]')?.textContent ?? '')).toBe(
      '',
    );
  });
});
