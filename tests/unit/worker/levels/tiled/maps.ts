// Writes maps as Tiled does, and opens them as the file worker does.
import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { describeProblem } from '../../../../../src/i18n/problems';
import { attempt } from '../../../../../src/worker/problems';
import { contentOf } from '../../../../../src/worker/storage/content';
import { openFile } from '../../../../../src/worker/transfer/reading';

export const PACKERS = {
  '': (bytes) => bytes,
  gzip: gzipSync,
  zlib: deflateSync,
  zstd: zstdCompressSync,
};

export const base64 = (ids, compression = '') =>
  PACKERS[compression](Buffer.from(Uint32Array.from(ids).buffer)).toString('base64');

/** Rows of digits with a slash between them; a dot is empty. */
export const idsOf = (picture) =>
  Array.from(picture.replaceAll('/', ''), (digit) => Number(digit) || 0);

export const layer = (name, picture, more = '') =>
  `<layer name="${name}" ${more}><data encoding="csv">\n${idsOf(picture).join()}\n</data></layer>`;

export const objects = (name, ...each) =>
  `<objectgroup name="${name}">\n${each.join('\n')}\n</objectgroup>`;

export const property = (name, value) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;

/** Its cells are 10 pixels square. */
export const tmx = (columns, rows, body, more = 'orientation="orthogonal"') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" ${more} width="${columns}" height="${rows}" tilewidth="10" tileheight="10">
${[body].flat().join('\n')}
</map>
`;

export const tmj = (width, height, layers, more = {}) =>
  JSON.stringify(
    { height, layers, tileheight: 10, tilewidth: 10, type: 'map', width, ...more },
    null,
    1,
  );

const filesOf = (others) => Object.entries(others).map(([name, text]) => new File([text], name));

export const firstReading = async (content, others = {}) =>
  (await openFile(new File([content], 'Map.tmx'), () => filesOf(others)))();

/** Opens with the guesses, but for `becomes`. `board` has a slash between its rows. */
export async function open(content, { others = {}, becomes = {} } = {}) {
  const opened = await openFile(new File([content], 'Map.tmx'), () => filesOf(others));
  const draft = await opened({ answers: { becomes }, isFinal: true });
  const { type, state } = await contentOf(draft);
  const text = type.write(state, draft.entry.title);
  return {
    level: state,
    text,
    board: text.split('[board]\n')[1].split('\n\n')[0].replaceAll('\n', '/'),
    notice: (await Promise.all(draft.notices.map(describeProblem))).join(' '),
  };
}

/** What "Check the layers" would list, as `layer: class` and its guess. */
export async function guesses(content, others = {}) {
  const { rows } = await firstReading(content, others);
  return Object.fromEntries(
    rows.map(({ layer: name, label, becomes }) => [label ? `${name}: ${label}` : name, becomes]),
  );
}

export async function refusalOf(content, others = {}) {
  const result = await attempt(() => firstReading(content, others));
  return result.ok ? 'It opened' : describeProblem(result.problem);
}
