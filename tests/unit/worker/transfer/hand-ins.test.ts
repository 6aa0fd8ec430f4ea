import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeHandIn } from '../../../../src/domain/hand-in';
import { describeProblem } from '../../../../src/i18n/problems';
import { engine } from '../../../../src/worker/engine';
import { documentTypeOf } from '../../../../src/worker/registry';
import { findRecipient } from '../../../../src/worker/transfer/hand-ins';
import { writeLink } from '../../../../src/worker/transfer/link';
import { add, CUP, entries, openBytes, openLink, ROSTER, valueOf } from '../support';
import { SAVINGS } from './savings';

const HAND_IN = { kind: 'levels', key: 'abc', name: 'Begoña Peña', payload: ['end', 'R40 J2'] };
const TEXT = writeHandIn(HAND_IN);

test.each(Object.entries(SAVINGS))('saved with %s, it is read and not stored', async (_, save) => {
  const read = valueOf(await openBytes(save(TEXT), 'Run.txt'));
  expect(read).toEqual({ ...HAND_IN, fileName: 'Run', isWhole: true });
  expect(await entries()).toEqual([]);
});

test('it travels in a link', async () => {
  expect(valueOf(await openLink(await writeLink('Run', TEXT)))).toMatchObject(HAND_IN);
});

test('cut anywhere, it is marked as not whole', async () => {
  const text = writeHandIn({ ...HAND_IN, payload: ['R40 J2'] });
  for (let end = 'recreo hand-in 1'.length; end < text.trimEnd().length; end++) {
    const read = valueOf(await openBytes(text.slice(0, end), 'Run.txt'));
    expect(read).toMatchObject({ isWhole: false, fileName: 'Run' });
  }
});

test('a link that is cut never counts, and gives its name if that is left', async () => {
  const link = await writeLink('', writeHandIn({ ...HAND_IN, payload: ['R40 J2 L7 RJ19 -3'] }));
  const outcomes = [];
  for (let end = 1; end < link.length; end++) {
    const { value, problem } = await openLink(link.slice(0, end));
    expect(value?.isWhole ?? problem.code).toBeOneOf([false, 'link-damaged']);
    outcomes.push(value?.name);
  }
  expect(outcomes.slice(-25)).toEqual(Array(25).fill(HAND_IN.name));
});

test('one with a damaged address is refused with its line', async () => {
  const { problem } = await openBytes(TEXT.replace('for:', 'fr:'));
  expect(await describeProblem(problem)).toMatch(/^Line 2: this hand-in is damaged/);
});

test('one from a newer version says so', async () => {
  const { problem } = await openBytes(TEXT.replace('hand-in 1', 'hand-in 2'));
  expect(problem).toEqual({ code: 'hand-in-newer', line: 1 });
});

// For these tests, a roster collects the hand-ins that name its first alien.
const aliens = await documentTypeOf('aliens');
beforeEach(() => void (aliens.handInKeys = (roster) => [roster.vector.at(0).name]));
afterEach(() => void delete aliens.handInKeys);

test('a batch goes to the open document if it answers any, or else to the one that answers most', async () => {
  const rosterOf = (name) => add(ROSTER.replaceAll('Ñandú', name));
  const [a, b, other, cup] = [
    await rosterOf('A'),
    await rosterOf('B'),
    await rosterOf('C'),
    await add(CUP),
  ];
  const recipient = async (keys, openId) =>
    (
      await findRecipient(
        [...keys].map((key) => ({ kind: 'aliens', key })),
        openId,
      )
    )?.id;
  expect(await recipient('ABB', a)).toBe(a);
  expect(await recipient('ABB', other)).toBe(b);
  expect(await recipient('ABB', null)).toBe(b);
  expect(await recipient('Z', other)).toBe(other);
  expect(await recipient('Z', cup)).toBeUndefined();
  const unaddressed = async (openId) => (await findRecipient([{ key: '' }], openId))?.id;
  expect([await unaddressed(a), await unaddressed(cup)]).toEqual([a, undefined]);
  await engine.library.setBinned(b, true);
  expect(await recipient('ABB', null)).toBe(a);
});
