import { fail, ok, type Result } from '../../domain/result';
import type { Conventions } from '../../domain/structures/module';
import type { LessonLanguage } from '../../domain/structures/playback/lesson';
import { STRUCTURES, type StructureName } from '../../domain/structures/registry';
import { BENCH_LIMITS, type FillOrder } from '../../domain/workbench/constants';
import {
  checkSetup,
  companionsOf,
  conventionsOf,
  defaultSetup,
  readConvention,
  readPreset,
  withConventions,
} from '../../domain/workbench/conventions';
import {
  counterpart,
  exampleOperations,
  fillNumbers,
  firstOperation,
  ListChecker,
  operationOf,
  readKeys,
  readOperation,
  splitName,
  syntaxOf,
  typedOperation,
} from '../../domain/workbench/operations';
import type { BenchProblem } from '../../domain/workbench/problems';
import type {
  Bench,
  BenchChange,
  BenchSetup,
  ListedOperation,
} from '../../domain/workbench/stored/schema';
import type { OpenDocument } from '../session/open-document';
import { labelOf, overviewOf, type BenchOverview } from './views';

export type BenchResult = Result<undefined, BenchProblem>;

/** The list is shown this far to either side of the chosen operation. */
const REACH = 20;

/** Edits the list of operations. The runner, in a worker that can be stopped, runs it. */
export interface WorkbenchService {
  overview(language: LessonLanguage): BenchOverview;
  labels(
    around: number,
    language: LessonLanguage,
  ): { readonly index: number; readonly label: string }[];
  /** An operation as it is typed. */
  line(index: number, language: LessonLanguage): string;
  /** All that the runner needs. */
  bench(): Bench;

  /** With no `name`, the text may start with one, and otherwise goes to the first operation. */
  append(text: string, name?: string): BenchResult;
  fill(order: FillOrder, count: number): BenchResult;
  addExample(): BenchResult;
  replace(index: number, line: string): BenchResult;
  remove(index: number): BenchResult;
  clear(): BenchResult;

  /** Says whether the operations could go over to it. If not, nothing has changed. */
  chooseStructure(structure: StructureName): boolean;
  /** Nothing takes the second structure away. */
  chooseBeside(structure: StructureName | undefined): BenchResult;
  setConvention(side: number, name: string, value: string): BenchResult;
  choosePreset(side: number, book: string): BenchResult;
}

export function createService(document: OpenDocument<Bench, BenchChange>): WorkbenchService {
  const structure = (): StructureName => document.state.setups[0].structure;
  const count = (): number => document.state.operations.length;

  function splice(at: number, remove: number, insert: ListedOperation[]): BenchResult {
    if (at + remove > count()) return fail({ code: 'operation-gone' });
    // The new ones go last, so that a refusal quotes one of their keys.
    const checker = new ListChecker(structure());
    for (const operation of document.state.operations.toSpliced(at, remove).concat(insert)) {
      const problem = checker.add(operation);
      if (problem) return fail(problem);
    }
    if (remove + insert.length > 0) document.commit({ at, remove, insert });
    return ok(undefined);
  }

  function setSetups(setups: Bench['setups']): BenchResult {
    const isSame = JSON.stringify(setups) === JSON.stringify(document.state.setups);
    if (!isSame) document.commit({ setups, at: 0, remove: 0, insert: [] });
    return ok(undefined);
  }

  function adjust(
    side: number,
    read: (setup: BenchSetup) => Result<Partial<Conventions>, BenchProblem>,
  ): BenchResult {
    const [first, ...rest] = document.state.setups;
    const old = side === 0 ? first : rest[0];
    if (!old) return ok(undefined);
    const changes = read(old);
    const setup = changes.ok ? checkSetup(withConventions(old, changes.value)) : changes;
    if (!setup.ok) return setup;
    return setSetups(side === 0 ? [setup.value, ...rest] : [first, setup.value]);
  }

  return {
    overview: (language) => overviewOf(document.state, language),
    labels(around, language) {
      const start = Math.max(0, Math.min(around, count()) - REACH);
      return document.state.operations
        .slice(start, start + 2 * REACH + 1)
        .map((operation, offset) => ({
          index: start + offset,
          label: labelOf(structure(), operation, language),
        }));
    },
    line(index, language) {
      const operation = document.state.operations[index];
      return operation ? typedOperation(structure(), operation, language) : '';
    },
    bench: () => document.state,

    append(text, name) {
      const typed = name === undefined ? splitName(structure(), text.trim()) : undefined;
      const chosen = name ?? typed?.name ?? firstOperation(structure());
      if (!Object.hasOwn(STRUCTURES[structure()].operations, chosen))
        return fail({ code: 'operation-gone' });
      const operation = readKeys(structure(), chosen, typed?.rest ?? text);
      if (!operation.ok) return operation;
      const hasNoKeys = operation.value.keys.length === 0 && count() === 0;
      if (hasNoKeys && operationOf(structure(), chosen).takes === 'all')
        return fail({ code: 'needs-keys', name: chosen });
      return splice(count(), 0, [operation.value]);
    },
    fill(order, amount) {
      if (amount > BENCH_LIMITS.keys) return fail({ code: 'too-many-keys' });
      const name = firstOperation(structure());
      const isAdding = operationOf(structure(), name).role === 'add';
      const taken = new Set(isAdding ? document.state.operations.flatMap(({ keys }) => keys) : []);
      const numbers = fillNumbers(order, amount, Math.floor(Math.random() * 2 ** 31), taken);
      return splice(count(), 0, [{ name, keys: syntaxOf(structure()).fromNumbers(numbers) }]);
    },
    addExample: () => splice(count(), 0, exampleOperations(structure())),
    replace(index, line) {
      const operation = readOperation(structure(), line);
      return operation.ok ? splice(index, 1, [operation.value]) : operation;
    },
    remove: (index) => splice(index, 1, []),
    clear: () => splice(0, count(), []),

    chooseStructure(chosen) {
      const {
        setups: [old, second],
        operations,
      } = document.state;
      if (chosen === old.structure) return true;
      const insert = operations.flatMap(({ name, keys }) => {
        const own =
          syntaxOf(chosen) === syntaxOf(old.structure) && counterpart(name, old.structure, chosen);
        return own ? [{ name: own, keys }] : [];
      });
      if (insert.length < operations.length) return false;
      const kept = second && companionsOf(chosen).includes(second.structure) ? [second] : [];
      document.commit({ setups: [defaultSetup(chosen), ...kept], at: 0, remove: count(), insert });
      return true;
    },
    chooseBeside(chosen) {
      const [first] = document.state.setups;
      if (!chosen || !companionsOf(first.structure).includes(chosen)) return setSetups([first]);
      return setSetups([
        first,
        chosen === first.structure
          ? { ...first, conventions: conventionsOf(first) }
          : defaultSetup(chosen),
      ]);
    },
    setConvention: (side, name, value) =>
      adjust(side, (setup) => readConvention(setup, name, value)),
    choosePreset: (side, book) => adjust(side, (setup) => readPreset(setup, book)),
  };
}
