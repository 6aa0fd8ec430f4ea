import { LIMITS } from '../constants';
import type { Loaded, Resemblance } from '../document-type';
import { fail, ok, type Result } from '../result';
import { preOrder, type TreeNode } from '../structures/tree-node';
import { contentLines, excerpt, firstLines, type Line } from '../text/lines';
import type { Alien } from './alien';
import { readTree } from './adn-tree';
import { FIGURES } from './constants';
import { isPadding, splitFields } from './fields';
import { Loader } from './loader';
import type { Notice, Problem } from './reports';
import type { Roster } from './roster';

const SEPARATOR = '----------';
const FIELDS = 1 + FIGURES.length;
const LINES_TO_RECOGNISE = 30;

/** A spreadsheet pads every line with empty cells, this one included. */
function isSeparator(text: string): boolean {
  return text.startsWith('---') && /^-+[;\s]*$/.test(text);
}

/** Without the rows of empty cells, which are how a spreadsheet saves blank lines. */
function* filledLines(text: string): Generator<Line, undefined> {
  for (const line of contentLines(text)) {
    if (!line.text.startsWith(';') || !isPadding(line.text)) yield line;
  }
}

/** The fields of an alien's line, if it has the right number. */
function splitAlienLine(text: string): string[] | undefined {
  const fields = splitFields(text, FIELDS);
  if (fields.length > FIELDS && isPadding(fields[FIELDS] ?? '')) fields.pop();
  return fields.length === FIELDS ? fields : undefined;
}

/** The line of the first alien past the limit, if there is one. */
function lineOverLimit(text: string): number | undefined {
  let aliens = 0;
  for (const line of filledLines(text)) {
    if (isSeparator(line.text)) break;
    if (++aliens > LIMITS.aliens) return line.number;
  }
  return undefined;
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

export function readAdn(text: string): Result<Loaded<Roster, Notice>, Problem> {
  const excess = lineOverLimit(text);
  if (excess) return fail({ code: 'too-many-aliens', line: excess });

  const lines = filledLines(text);
  const loader = new Loader();
  // Not `for…of`, which would close the lines on leaving: the tree reads on from the separator.
  for (let next = lines.next().value; next && !isSeparator(next.text); next = lines.next().value) {
    const { number: line, text: found } = next;
    const fields = splitAlienLine(found);
    if (!fields) return fail({ code: 'bad-alien-line', line, found: excerpt(found) });
    const problem = loader.read(fields, line);
    if (problem) return fail(problem);
  }

  const notice = readTree(lines, loader.roster);
  if (notice) return ok({ state: loader.balanced(), notices: [notice] });
  return ok({ state: loader.roster, notices: [] });
}

export function writeAdn(roster: Roster): string {
  const nameOf = (node: TreeNode<Alien> | null): string => node?.item.name ?? ' ';
  const lines = roster.vector
    .slice()
    .map(
      (alien) =>
        `${alien.name};${alien.intelligence};${alien.strength};${alien.speed};${alien.endurance};${alien.used};${alien.chosen};${alien.won}`,
    );
  lines.push(SEPARATOR);
  for (const node of preOrder(roster.tree.root)) {
    lines.push(
      `${nameOf(node)};${nameOf(node.parent)};${nameOf(node.left)};${nameOf(node.right)};`,
    );
  }
  return `${lines.join('\n')}\n`;
}
