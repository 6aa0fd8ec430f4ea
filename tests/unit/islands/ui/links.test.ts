import { afterEach, expect, test, vi } from 'vitest';
import { sendLink } from '../../../../src/islands/ui/links';
import { isLoopback } from '../../../../src/islands/ui/platform';
import { notices, refusal } from '../../../../src/islands/ui/toasts';

afterEach(() => vi.unstubAllGlobals());

test('only addresses that lead each computer to itself are loopback', () => {
  const own = ['127.0.0.1', '127.8.0.2', 'localhost', 'recreo.localhost', '[::1]'];
  const others = ['192.168.1.4', 'localhost.example', '127.0.0.1.example', 'school.example'];
  expect([...own, ...others].filter((name) => isLoopback(name))).toEqual(own);
});

function stubClipboard() {
  const write = vi.fn(async ([item]) => (await item.parts['text/plain']).text());
  vi.stubGlobal('location', { href: 'https://school.example/' });
  vi.stubGlobal('navigator', { languages: [], clipboard: { write } });
  vi.stubGlobal('ClipboardItem', function (parts) {
    this.parts = parts;
  });
  return write;
}

test('the clipboard is written during the tap, before the link is ready', async () => {
  const write = stubClipboard();
  const sending = sendLink(Promise.resolve('https://school.example/#a'), 'Cup');
  expect(write).toHaveBeenCalledOnce();
  await sending;
  expect(await write.mock.results[0].value).toBe('https://school.example/#a');
  expect(notices().at(-1).text).toContain('Link copied');
});

test('a link that is too long is refused with the limit, and is not copied', async () => {
  const write = stubClipboard();
  await sendLink(Promise.resolve('a'.repeat(8_001)), 'Cup');
  await expect(write.mock.results[0].value).rejects.toThrow();
  expect(refusal().text).toContain('8,000');
});

test('a share sheet that comes too late asks for a second tap', async () => {
  const share = vi.fn().mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  vi.stubGlobal('location', { href: 'https://school.example/' });
  vi.stubGlobal('navigator', { canShare: () => true, share });
  const sending = sendLink(Promise.resolve('https://school.example/#a'), 'Cup');
  await vi.waitFor(() => notices().at(-1).action.run());
  await sending;
  expect(share).toHaveBeenCalledTimes(2);
  expect(share).toHaveBeenLastCalledWith({ url: 'https://school.example/#a', title: 'Cup' });
});
