export type TiledFile = 'map' | 'tileset' | 'template';

/** The first element of an XML text, past its declaration, doctype and comments. */
function rootOf(text: string): string | undefined {
  return /<([a-z]\w*)/i.exec(text.slice(0, 10_000).replace(/<!--[^]*?-->/g, ''))?.[1];
}

/** Which of Tiled's files a text is. Its start is enough, so one that was cut off is still told. */
export function recogniseTiled(text: string): TiledFile | undefined {
  if (/^\s*</.test(text)) {
    const root = rootOf(text);
    return root === 'map' || root === 'tileset' || root === 'template' ? root : undefined;
  }
  if (!/^\s*\{/.test(text) || /"(matches|rounds)"\s*:\s*\[/.test(text)) return undefined;
  if (/"(layers|tilesets|infinite|compressionlevel)"\s*:/.test(text)) return 'map';
  if (/"type"\s*:\s*"template"/.test(text)) return 'template';
  return /"(tilecount|tilewidth|imagewidth)"\s*:/.test(text) ? 'tileset' : undefined;
}
