import { expect, test } from 'vitest';
import { shortcutKey } from '../../../../src/islands/ui/events';

test.each([
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Greek', 'Ζ', 'KeyZ', 'z'],
  ['French', 'z', 'KeyW', 'z'],
  ['German', 'Y', 'KeyZ', 'y'],
  ['Turkish', 'ı', 'KeyI', 'ı'],
  ['Dvorak', ';', 'KeyZ', ';'],
])('on a %s keyboard, %s at %s is the shortcut %s', (_, key, code, expected) => {
  expect(shortcutKey({ key, code })).toBe(expected);
});
