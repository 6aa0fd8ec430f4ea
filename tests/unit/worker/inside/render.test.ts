import { instance } from '@viz-js/viz';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidyName } from '../../../../src/domain/text/names';
import type { Box } from '../../../../src/domain/structures/drawing/drawing';
import { render } from '../../../../src/worker/inside/render';
import { insideLevel } from './support';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** Graphviz writes a second space running as a non-breaking one. */
const spaced = (text: string) => text.replaceAll('\u00a0', ' ');

function textsIn(svg: string): string[] {
  return [...svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g)].map(([, text]) =>
    text!.replace(/&(#?)(\w*);?/g, (_, hash, name) =>
      hash ? String.fromCodePoint(Number(name)) : ENTITIES[name],
    ),
  );
}

test('any name comes through the real renderer as the same text', async () => {
  const trap = fc.constantFrom(
    ...'\\N \\G \\n \\l \\E \\ " & &amp; &lt; &#65; &x; { } | < > <b> -- ]]> % ; ñ 😀'.split(' '),
    '  ',
  );
  const unit = fc.oneof(trap, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  const name = fc
    .string({ unit, minLength: 1, maxLength: 12 })
    .map(tidyName)
    .filter((text) => text !== '' && !/[\uFFFE\uFFFF]/.test(text));
  await fc.assert(
    fc.asyncProperty(name, name, name, async (label, detail, caption) => {
      const box: Box = { id: 'n1', label, detail, role: 'item', x: 0, y: 0, width: 90, height: 40 };
      const texts = textsIn(await render({ boxes: [box], arrows: [] }, caption));
      expect(texts.map(spaced)).toEqual([caption, label, detail].map(spaced));
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('characters that XML cannot hold are replaced', async () => {
  const svg = await render({ boxes: [], arrows: [] }, 'a\uFFFF\u0001b');
  expect(textsIn(svg)).toEqual(['a\uFFFD\uFFFDb']);
});

test('Graphviz draws every box where it was pinned, and every arrow', async () => {
  const { drawing } = await (await insideLevel('recreo level 1\n[board]\nMF\nXX\n')).view('matrix');
  const svg = await render(drawing!, '');
  for (const { id, x } of drawing!.boxes) {
    const [, drawnX] = new RegExp(`id="${id}"[^]*?<text[^>]* x="([^"]+)"`).exec(svg)!;
    expect(Number(drawnX)).toBeCloseTo(x, 0);
  }
  const edges = [...svg.matchAll(/<title>(\w+)&#45;&gt;(\w+)</g)].map(([, a, b]) => `${a} ${b}`);
  expect(edges.sort()).toEqual(drawing!.arrows.map(({ from, to }) => `${from} ${to}`).sort());
});

test('an exported file is still a grid under plain `dot`', async () => {
  const board = `${'X'.repeat(50)}\n`.repeat(10);
  const dot = await (await insideLevel(`recreo level 1\n[board]\n${board}`)).dot('matrix');
  const { objects, edges } = (await instance()).renderJSON(dot, { engine: 'dot' });
  const distinct = (axis: number) => new Set(objects.map(({ pos }) => pos.split(',')[axis])).size;
  expect([distinct(0), distinct(1), edges.length]).toEqual([51, 11, 2 * (11 * 50 + 10 * 51)]);
});
