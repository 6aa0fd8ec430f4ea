import { fail, ok, type Result } from '../result';
import { plainText } from '../structures/keys';
import type { Convention, Conventions, Textbook } from '../structures/module';
import { STRUCTURE_NAMES, STRUCTURES, type StructureName } from '../structures/registry';
import { excerpt } from '../text/lines';
import { foldName } from '../text/names';
import type { BenchProblem } from './problems';
import type { BenchSetup } from './stored/schema';

/** A name without its case, accents, spaces and hyphens. */
export function squeeze(name: string): string {
  return foldName(plainText(name)).replace(/[\s_-]/g, '');
}

/** The name in a table that a text spells, by its key or by its label in either language. */
export function nameAmong<Name extends string, Row>(
  text: string,
  table: Partial<Record<Name, Row>>,
  spellingsOf: (row: Row) => readonly string[] = () => [],
): Name | undefined {
  const wanted = squeeze(text);
  const rows = Object.entries(table) as [Name, Row][];
  const byKey = rows.find(([name]) => squeeze(name) === wanted);
  return (byKey ??
    rows.find(([, row]) => spellingsOf(row).some((each) => squeeze(each) === wanted)))?.[0];
}

function defaultOf({ choices = {}, numbers }: Convention): string | number {
  return Object.keys(choices)[0] ?? numbers?.usual ?? 0;
}

export function defaultSetup(structure: StructureName): BenchSetup {
  const entries = Object.entries(STRUCTURES[structure].conventions);
  return {
    structure,
    conventions: Object.fromEntries(entries.map(([name, each]) => [name, defaultOf(each)])),
  };
}

/** With a default for any convention that the structure has gained since the setup was stored. */
export function conventionsOf({ structure, conventions }: BenchSetup): Conventions {
  return { ...defaultSetup(structure).conventions, ...conventions };
}

export function withConventions(setup: BenchSetup, changes: Partial<Conventions>): BenchSetup {
  return { ...setup, conventions: { ...conventionsOf(setup), ...(changes as Conventions) } };
}

export function readStructure(
  text: string,
  among = STRUCTURE_NAMES,
): Result<StructureName, BenchProblem> {
  const name = nameAmong(text, STRUCTURES, (module) => module.name);
  return name && among.includes(name)
    ? ok(name)
    : fail({ code: 'unknown-structure', found: excerpt(text), expected: among });
}

/** The structures that can run beside one, because their keys are typed alike. */
export function companionsOf(structure: StructureName): StructureName[] {
  const own = STRUCTURES[structure];
  const canAdd = (name: StructureName): boolean =>
    Object.values(STRUCTURES[name].operations).some(({ role }) => role === 'add');
  return STRUCTURE_NAMES.filter(
    (name) =>
      name === structure ||
      (STRUCTURES[name].syntax === own.syntax && canAdd(name) && canAdd(structure)),
  );
}

export function readPreset(
  { structure }: BenchSetup,
  text: string,
): Result<Partial<Conventions>, BenchProblem> {
  const { presets } = STRUCTURES[structure];
  const book = nameAmong<Textbook, unknown>(text, presets);
  const preset = book && presets[book];
  return preset
    ? ok(preset)
    : fail({ code: 'unknown-preset', found: excerpt(text), expected: Object.keys(presets) });
}

/** One convention, from its name and value as they are typed. */
export function readConvention(
  { structure }: BenchSetup,
  typedName: string,
  text: string,
): Result<Conventions, BenchProblem> {
  const { conventions } = STRUCTURES[structure];
  const name = nameAmong(typedName, conventions, ({ label }) => label);
  const convention = name && conventions[name];
  if (!name || !convention) {
    return fail({
      code: 'unknown-convention',
      found: excerpt(typedName),
      expected: Object.keys(conventions),
    });
  }
  const { choices = {}, numbers, respell } = convention;
  const plain = plainText(text).toLowerCase();
  const spelling = respell?.(plain) ?? plain;
  const choice = /^-/.test(spelling) ? undefined : nameAmong(spelling, choices, (label) => label);
  if (choice !== undefined) return ok({ [name]: choice });
  const shape = numbers?.decimals ? /^\d*[.,]?\d+$/ : /^\d+$/;
  const number = shape.test(spelling) ? Number(spelling.replace(',', '.')) : NaN;
  if (numbers && number >= numbers.min && number <= numbers.max) return ok({ [name]: number });
  const range = numbers && { min: numbers.min, max: numbers.max, decimals: numbers.decimals };
  return fail({
    code: 'wrong-value',
    name,
    found: excerpt(text),
    expected: Object.keys(choices),
    numbers: range,
  });
}

export function checkSetup(setup: BenchSetup): Result<BenchSetup, BenchProblem> {
  const why = STRUCTURES[setup.structure].conflict?.(conventionsOf(setup));
  return why ? fail({ code: 'conflict', why }) : ok(setup);
}
