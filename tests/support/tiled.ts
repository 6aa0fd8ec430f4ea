// Debian's build of the Tiled editor, run without a screen.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { which } from '../../scripts/launch/shell.js';

export const hasTiled = Boolean(which('tiled'));

function convert(map, program, options, output) {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-tiled-'));
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    QT_QPA_PLATFORM: 'offscreen',
  };
  try {
    writeFileSync(join(folder, 'in.tmx'), map);
    execFileSync(program, [...options, 'in.tmx', output], { cwd: folder, env, stdio: 'pipe' });
    return readFileSync(join(folder, output));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const savedByTiled = (map, format) =>
  convert(map, 'tiled', ['--export-map', format], `out.${format}`).toString();

/** The map as Tiled draws it: three bytes a pixel, row after row. */
export function drawnByTiled(map) {
  const picture = convert(map, 'tmxrasterizer', [], 'out.ppm');
  const [header, width] = /^P6\s(\d+) \d+\s255\s/.exec(picture.toString('latin1', 0, 40));
  return { width: Number(width), pixels: picture.subarray(header.length) };
}
