/** Operations as they are typed, in the field or in a file: a name, then keys. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { defined } from '../defined';
import { fail, ok, type Result } from '../result';
import { isSameData } from '../same-data';
import { KEY_SYNTAX, writeKey, type BenchKey, type KeySyntax } from '../structures/keys';
import type { BenchOperation } from '../structures/module';
import { inLanguage, type LessonLanguage } from '../structures/playback/lesson';
import { STRUCTURES, type StructureName } from '../structures/registry';
import { excerpt } from '../text/lines';
import { BENCH_LIMITS, type FillOrder } from './constants';
import { nameAmong } from './conventions';
import type { BenchProblem } from './problems';
import type { ListedOperation } from './stored/schema';

export function syntaxOf(structure: StructureName): KeySyntax {
  return STRUCTURES[structure].syntax ?? KEY_SYNTAX;
}

export function operationOf(structure: StructureName, name: string): BenchOperation {
  return defined(STRUCTURES[structure].operations[name]);
}

/** The operation that Enter runs. */
export function firstOperation(structure: StructureName): string {
  return defined(Object.keys(STRUCTURES[structure].operations)[0]);
}

/** The operation of another structure that has the same name or, failing that, the same role. */
export function counterpart(
  name: string,
  from: StructureName,
  to: StructureName,
): string | undefined {
  const { takes, role } = operationOf(from, name);
  const alike = Object.entries(STRUCTURES[to].operations).filter(
    ([, other]) => other.takes === takes,
  );
  return (alike.find(([other]) => other === name) ??
    alike.find(([, other]) => role && other.role === role))?.[0];
}

/** The operation that a line starts with, in as many words as name one, and the rest of the line. */
export function splitName(
  structure: StructureName,
  line: string,
): { name: string; rest: string } | undefined {
  const { operations } = STRUCTURES[structure];
  const [plain] = /^[a-z-]+(?= -?\d|$)/.exec(line) ?? [];
  if (plain && Object.hasOwn(operations, plain))
    return { name: plain, rest: line.slice(plain.length) };
  const words = [...line.matchAll(/\s*\p{L}[\p{L}-]*(?![^\s:,;([])/guy)].slice(0, 3);
  for (const { index, 0: word } of words.reverse()) {
    const end = index + word.length;
    const name = nameAmong<string, BenchOperation>(
      line.slice(0, end),
      operations,
      ({ label, aliases = [] }) => [...label, ...aliases],
    );
    if (name) return { name, rest: line.slice(end).replace(/^\s*:/, '') };
  }
  return undefined;
}

export function readKeys(
  structure: StructureName,
  name: string,
  text: string,
): Result<ListedOperation, BenchProblem> {
  const syntax = syntaxOf(structure);
  const keys = syntax.read(text);
  if ('wrong' in keys)
    return fail({ code: 'wrong-key', found: excerpt(keys.wrong), expected: syntax.expected });
  const { takes } = operationOf(structure, name);
  if (takes === 'each' && keys.length === 0) return fail({ code: 'needs-keys', name });
  if (takes === 'none' && keys.length > 0) return fail({ code: 'takes-no-keys', name });
  if (takes === 'start' && keys.length > 1) return fail({ code: 'takes-one-key', name });
  return ok({ name, keys });
}

export function readOperation(
  structure: StructureName,
  line: string,
): Result<ListedOperation, BenchProblem> {
  const split = splitName(structure, line.trim());
  if (split) return readKeys(structure, split.name, split.rest);
  const found = excerpt(line.trim().split(/\s/, 1)[0] ?? '');
  return fail({
    code: 'unknown-operation',
    found,
    expected: Object.keys(STRUCTURES[structure].operations),
  });
}

export function exampleOperations(structure: StructureName): ListedOperation[] {
  return STRUCTURES[structure].example.map((line) => {
    const read = readOperation(structure, line);
    return defined(read.ok ? read.value : undefined);
  });
}

export function writeOperation(structure: StructureName, { name, keys }: ListedOperation): string {
  const text = syntaxOf(structure).write(keys);
  const line = `${name} ${text}`.trimEnd();
  const [first] = keys;
  // In `insert first`, or `merge sort`, a key would be read as a part of the name.
  if (
    typeof first !== 'string' ||
    splitName(structure, line.slice(0, 200))?.rest.trimStart().startsWith(writeKey(first))
  )
    return line;
  return STRUCTURES[structure].syntax ? line : `${name} "${first}"${text.slice(first.length)}`;
}

/** As the user would type it: under its label, unless that would be read as something else. */
export function typedOperation(
  structure: StructureName,
  operation: ListedOperation,
  language: LessonLanguage,
): string {
  const label = inLanguage(operationOf(structure, operation.name).label, language).toLowerCase();
  const line = `${label} ${syntaxOf(structure).write(operation.keys)}`.trimEnd();
  return isSameData(readOperation(structure, line), ok(operation))
    ? line
    : writeOperation(structure, operation);
}

/** Each key as an operation of its own, unless its operation takes them together. */
export function oneKeyAtATime(
  structure: StructureName,
  operations: readonly ListedOperation[],
): ListedOperation[] {
  return operations.flatMap((each) =>
    operationOf(structure, each.name).takes === 'each'
      ? each.keys.map((key) => ({ ...each, keys: [key] }))
      : [each],
  );
}

/** Checks a list as it grows: its limits, and that its keys are all numbers or all words. */
export class ListChecker {
  private added = 0;
  private listed = 0;
  private kind: string | undefined;
  /** A sort starts afresh each time, so each may have its own kind of key. */
  private readonly keepsKeys: boolean;

  constructor(private readonly structure: StructureName) {
    this.keepsKeys = Object.values(STRUCTURES[structure].operations).some(
      ({ takes }) => takes === 'each',
    );
  }

  add({ name, keys }: ListedOperation): BenchProblem | undefined {
    if (operationOf(this.structure, name).role === 'add') this.added += keys.length;
    this.listed += Math.max(1, keys.length);
    if (Math.max(this.added, keys.length) > BENCH_LIMITS.keys) return { code: 'too-many-keys' };
    if (this.listed > BENCH_LIMITS.listed) return { code: 'list-too-long' };
    if (!this.keepsKeys) this.kind = undefined;
    const odd = keys.find((key) => typeof key !== (this.kind ??= typeof key));
    if (odd === undefined) return undefined;
    return {
      code: 'mixed-keys',
      found: String(odd),
      expected: typeof odd === 'number' ? 'words' : 'numbers',
    };
  }
}

/** Distinct numbers that are not yet taken, as short as their count allows. */
export function fillNumbers(
  order: FillOrder,
  count: number,
  seed: number,
  taken = new Set<BenchKey>(),
): number[] {
  const random = xoroshiro128plus(seed);
  const most = 10 ** Math.max(2, Math.ceil(Math.log10(1.5 * (count + taken.size)))) - 1;
  const numbers = new Set<number>();
  while (numbers.size < count) {
    const number = uniformInt(random, 1, most);
    if (!taken.has(number)) numbers.add(number);
  }
  return order === 'random'
    ? [...numbers]
    : [...numbers].sort((a, b) => (order === 'sorted' ? a - b : b - a));
}
