import { LIMITS } from '../../constants';
import { fail, ok, type Result } from '../../result';
import { excerpt, type Line } from '../../text/lines';

import type { FileProblem, LimitProblem } from '../problems';

const SECTIONS = ['board', 'names', 'settings', 'list', 'run'] as const;

/** The last line of a whole file, from version 2. */
export const END = 'end';

type SectionName = (typeof SECTIONS)[number];

export interface Section {
  /** The line of its heading. */
  readonly line: number;
  readonly lines: Line[];
}

export interface Sections extends Partial<Record<Exclude<SectionName, 'run'>, Section>> {
  /** The lines before the first heading. */
  readonly head: Section;
  /** The only section that can come more than once. */
  readonly runs: Section[];
  /** The section that comes last in the file. */
  last: Section;
  hasEnd: boolean;
  /** The line of the first text after the end. */
  afterEnd?: number;
}

/** More lines than these break a limit, so the rest of the file is never looked at. */
const LIMITED: Partial<Record<SectionName, readonly [number, LimitProblem]>> = {
  board: [LIMITS.rows, { code: 'too-many-lines', axis: 'row' }],
  names: [LIMITS.levelObjects, { code: 'too-many-objects' }],
  list: [LIMITS.levelObjects, { code: 'too-many-objects' }],
};

/** Sorts the lines after the header into their sections, which may come in any order. */
export function readSections(header: Line, lines: Iterable<Line>): Result<Sections, FileProblem> {
  let section: Section = { line: header.number, lines: [] };
  let limit: readonly [number, LimitProblem] | undefined;
  const sections: Sections = { head: section, runs: [], last: section, hasEnd: false };
  for (const line of lines) {
    const { text, number } = line;
    if (sections.hasEnd) return ok({ ...sections, afterEnd: number });
    if (text.toLowerCase() === END) sections.hasEnd = true;
    else if (text.startsWith('[')) {
      const heading = text.endsWith(']') ? text.slice(1, -1).trim().toLowerCase() : '';
      const name = SECTIONS.find((known) => known === heading);
      if (!name) return fail({ code: 'unknown-section', found: excerpt(text), line: number });
      section = sections.last = { line: number, lines: [] };
      if (name === 'run') sections.runs.push(section);
      else if (sections[name])
        return fail({ code: 'repeated', found: excerpt(text), line: number });
      else sections[name] = section;
      limit = LIMITED[name];
    } else if (section.lines.length === limit?.[0]) {
      return fail({ ...limit[1], line: number });
    } else section.lines.push(line);
  }
  return ok(sections);
}
