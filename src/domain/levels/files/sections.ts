import { LIMITS } from '../../constants';
import { fail, ok, type Result } from '../../result';
import { excerpt, type Line } from '../../text/lines';
import { MOST_RUN_STEPS } from '../game/run';
import type { FileProblem, LimitProblem } from '../reports';

const SECTIONS = ['board', 'names', 'list', 'run'] as const;

type SectionName = (typeof SECTIONS)[number];

interface Section {
  /** The line of its heading. */
  readonly line: number;
  readonly lines: Line[];
}

/** The settings are the lines before the first heading. */
export type Sections = { readonly settings: Section } & Partial<Record<SectionName, Section>>;

/** More lines than these break a limit, so the rest of the file is never looked at. */
const LIMITED: Partial<Record<SectionName, readonly [number, LimitProblem]>> = {
  board: [LIMITS.rows, { code: 'too-many-lines', axis: 'row' }],
  names: [LIMITS.levelObjects, { code: 'too-many-objects' }],
  list: [LIMITS.levelObjects, { code: 'too-many-objects' }],
};

/** Only a run or settings that are wrong by then can reach this, so further lines are not kept. */
const MOST_OTHER_LINES = MOST_RUN_STEPS + 2;

/** Sorts the lines after the header into their sections, which may come in any order. */
export function readSections(header: Line, lines: Iterable<Line>): Result<Sections, FileProblem> {
  let section: Section = { line: header.number, lines: [] };
  let limit: readonly [number, LimitProblem] | undefined;
  const sections: Sections = { settings: section };
  for (const line of lines) {
    const { text, number } = line;
    if (text.startsWith('[')) {
      const heading = text.endsWith(']') ? text.slice(1, -1).trim().toLowerCase() : '';
      const name = SECTIONS.find((known) => known === heading);
      if (!name) return fail({ code: 'unknown-section', found: excerpt(text), line: number });
      if (sections[name]) return fail({ code: 'repeated', found: excerpt(text), line: number });
      section = sections[name] = { line: number, lines: [] };
      limit = LIMITED[name];
    } else if (section.lines.length < (limit?.[0] ?? MOST_OTHER_LINES)) {
      section.lines.push(line);
    } else if (limit) {
      return fail({ ...limit[1], line: number });
    }
  }
  return ok(sections);
}
