#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve.js';

const DEFAULT_PORT = '4321';
const SITE = fileURLToPath(new URL('../dist', import.meta.url));
const USAGE = `Usage: recreo [--port NUMBER]

Serves Recreo to this computer only.

  -p, --port NUMBER  The port to use (default ${DEFAULT_PORT}; 0 picks a free one).
                     The browser keeps a separate library for each port.
  -h, --help         Show this text.`;

async function main() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', short: 'p', default: DEFAULT_PORT },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${values.port}".`);
  }
  if (!existsSync(SITE)) throw new Error('The app is not built. Run "npm run build" first.');
  const { url } = await serve(SITE, Number(values.port));
  console.log(`Recreo is at ${url} (Ctrl+C stops it)`);
}

main().catch((error) => {
  const isBusy = error.code === 'EADDRINUSE';
  const cause = isBusy
    ? `Port ${error.port} is in use. Choose another with --port.`
    : error.message;
  console.error(`recreo: ${cause}`);
  process.exitCode = 1;
});
