const utf16 = (text) => Buffer.from(text, 'utf16le');

/** The ordinary ways in which people and programs save a text file. */
export const SAVINGS = {
  'UTF-8 with a BOM': (text) => `\uFEFF${text}`,
  'UTF-16 little-endian': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 big-endian': (text) => utf16(`\uFEFF${text}`).swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'decomposed accents': (text) => text.normalize('NFD'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no final newline': (text) => text.trimEnd(),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'trailing tabs': (text) => text.replaceAll('\n', '\t\n'),
  'trailing non-breaking spaces': (text) => text.replaceAll('\n', '\u00A0\n'),
};
