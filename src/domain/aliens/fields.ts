/**
 * The first `count` fields of a line of ADN.txt, then the rest of the line if there is more.
 * `split` would do, but it is much slower.
 */
export function splitFields(line: string, count: number): string[] {
  const fields: string[] = [];
  let start = 0;
  while (fields.length < count) {
    const end = line.indexOf(';', start);
    if (end < 0) break;
    fields.push(line.slice(start, end));
    start = end + 1;
  }
  fields.push(line.slice(start));
  return fields;
}

/** Whether the text is nothing but empty cells, with which a spreadsheet pads every line. */
export function isPadding(text: string): boolean {
  return !/[^;\s]/.test(text);
}
