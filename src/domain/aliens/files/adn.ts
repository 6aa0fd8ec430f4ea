import { LIMITS } from '../../constants';
import type { Loaded, Resemblance } from '../../document-type';
import { fail, ok, type Result } from '../../result';
import { preOrder, type TreeNode } from '../../structures/binary-tree/tree-node';
import { contentLines, excerpt, firstLines, type Line } from '../../text/lines';
import type { Alien } from '../alien';
import { readTree } from './adn-tree';
import { FIGURES } from '../constants';
import { RosterBuilder } from './builder';
import type { RosterNotice, RosterProblem } from '../reports';
import type { Roster } from '../roster';

const SEPARATOR = '----------';
const FIELDS = 1 + FIGURES.length;
const LINES_TO_RECOGNISE = 30;

/** A spreadsheet pads every line with empty cells, this one included. */
function isSeparator(text: string): boolean {
  return /^-{3,}[;\s]*$/.test(text);
}

/** The lines above and below the separator. It stops as soon as either has too many. */
function splitSections(text: string): { aliens: Line[]; tree: Line[] } {
  const sections = { aliens: [] as Line[], tree: [] as Line[] };
  let section = sections.aliens;
  for (const line of contentLines(text)) {
    if (section === sections.aliens && isSeparator(line.text)) section = sections.tree;
    // A spreadsheet saves a blank line as a row of empty cells.
    else if (/[^;\s]/.test(line.text) && section.push(line) > LIMITS.aliens) break;
  }
  return sections;
}

/** The fields of an alien's line, if it has the right number. Empty cells may follow them. */
function splitAlienLine(text: string): string[] | undefined {
  const fields = text.split(';');
  const extra = fields.splice(FIELDS);
  return fields.length === FIELDS && !extra.join('').trim() ? fields : undefined;
}

export function recogniseAdn(text: string): Resemblance {
  const lines = firstLines(text, LINES_TO_RECOGNISE).map((line) => line.text);
  const isNumber = (field: string): boolean => /^\s*\d+\s*$/.test(field);
  const [first = ''] = lines;
  if (splitAlienLine(first)?.slice(1).every(isNumber)) return 'certain';
  // Rows of hyphens are also the sky of a level, so a separator counts only beside semicolons.
  if (lines.length === 1 && first === SEPARATOR) return 'certain';
  const rows = lines.map((line) => line.split(';', FIELDS)).filter((fields) => fields.length > 1);
  if (rows.length > 0 && lines.some(isSeparator)) return 'likely';
  return rows.some((fields) => fields.filter(isNumber).length >= 3) ? 'likely' : 'no';
}

export function readAdn(text: string): Result<Loaded<Roster, RosterNotice>, RosterProblem> {
  const { aliens, tree } = splitSections(text);
  const excess = aliens[LIMITS.aliens];
  if (excess) return fail({ code: 'too-many-aliens', line: excess.number });

  const builder = new RosterBuilder();
  for (const { number: line, text: found } of aliens) {
    const fields = splitAlienLine(found);
    if (!fields) return fail({ code: 'bad-alien-line', line, found: excerpt(found) });
    const problem = builder.read(fields, line);
    if (problem) return fail(problem);
  }

  const notice = readTree(tree, builder.roster);
  if (notice) return ok({ state: builder.withBalancedTree(), notices: [notice] });
  return ok({ state: builder.roster, notices: [] });
}

export function writeAdn(roster: Roster): string {
  const nameOf = (node: TreeNode<Alien> | null): string => node?.item.name ?? ' ';
  const lines = roster.vector
    .slice()
    .map((alien) => [alien.name, ...FIGURES.map((figure) => alien[figure])].join(';'));
  lines.push(SEPARATOR);
  for (const node of preOrder(roster.tree.root)) {
    lines.push(
      `${nameOf(node)};${nameOf(node.parent)};${nameOf(node.left)};${nameOf(node.right)};`,
    );
  }
  return `${lines.join('\n')}\n`;
}
