import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { findWebKit } from '../../scripts/launch/browser.js';
import { WINDOW, type Driver } from './driver';

const KEYS = { enter: '\uE007', right: '\uE014' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function request(url: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK, through the W3C WebDriver protocol. It needs a display, which the launcher gives. */
export async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    detached: true,
    env: { ...process.env, NO_AT_BRIDGE: '1' },
  });
  // The whole process group, so that a browser that has hung goes too.
  const stop = () => process.kill(-Number(server.pid));
  process.once('exit', stop);

  const root = `http://127.0.0.1:${port}`;
  await expect(() => request(`${root}/status`)).toPass({ timeout: 20_000 });
  const options = { binary: findWebKit(), args: ['--automation'] };
  const { sessionId } = await request(`${root}/session`, {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const send = (path: string, body?: object) =>
    request(`${root}/session/${sessionId}/${path}`, body);
  const act = (type: 'key' | 'pointer', actions: object[]) =>
    send('actions', { actions: [{ id: type, type, actions }] });
  await send('window/rect', WINDOW);

  return {
    goto: (url) => send('url', { url }),
    evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
    drag(...points) {
      const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', ...point }));
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      return act('pointer', [first, down, ...rest, up]);
    },
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', KEYS.enter)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    // The driver sends nothing for a key that it still holds from an earlier page.
    holdRightArrow: () =>
      act(
        'key',
        ['keyUp', 'keyDown'].map((type) => ({ type, value: KEYS.right })),
      ),
    async chooseFile(path) {
      const input = await send('element', { using: 'css selector', value: 'input[type=file]' });
      await send(`element/${Object.values(input)[0]}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
    async close() {
      process.off('exit', stop);
      stop();
      await once(server, 'exit');
    },
  };
}
