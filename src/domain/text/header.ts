/** The first line of a format of our own, such as `recreo level 1`. */
export function writeHeader(format: string, version: number): string {
  return `recreo ${format} ${version}`;
}

/** The version that a first line declares for this format, if it is such a line. */
export function readHeader(line: string, format: string): number | undefined {
  const match = /^recreo\s+([\w-]+)\s+([1-9]\d{0,8})$/i.exec(line);
  return match?.[1]?.toLowerCase() === format ? Number(match[2]) : undefined;
}
