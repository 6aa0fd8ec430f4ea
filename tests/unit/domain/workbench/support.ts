import { STRUCTURES } from '../../../../src/domain/structures/registry';
import { checkSetup, defaultSetup } from '../../../../src/domain/workbench/conventions';
import { documentType } from '../../../../src/domain/workbench/document-type';
import { BenchRunner, type OperationView } from '../../../../src/worker/workbench/runner';

export const fileOf = (...lines: string[]) => ['recreo workbench 1', ...lines, 'end'].join('\n');

export function benchOf(...lines: string[]) {
  const read = documentType.read(fileOf(...lines));
  if (!read.ok) throw new Error(JSON.stringify(read.problem));
  return read.value.state;
}

export function runnerOf(...lines: string[]) {
  const runner = new BenchRunner();
  runner.load(benchOf(...lines), 'en');
  return runner;
}

/** What "As text" shows for a file. */
export const textOf = (...lines: string[]) => runnerOf(...lines).texts({})[0];

/** What is said at the end of a file's last operation. */
export const answerOf = (...lines: string[]) =>
  (runnerOf(...lines).view({}) as OperationView).sides[0].explanation.narration;

/** Every position of an operation, by default the last, with the one before and the one after. */
export function allViews(runner: BenchRunner, operation?: number) {
  const { timeline } = runner.view({ operation }) as OperationView;
  return Array.from(
    { length: timeline.last + 1 },
    (_, position) => runner.view({ operation, position }) as OperationView,
  );
}

/** Small enough for a few keys to fill, split or overflow a structure. */
const NUMBERS = {
  order: [3, 4, 5, 6],
  size: [7, 8],
  capacity: [5],
  growth: [0.6],
  'second-hash': [5],
};

/** Each combination of a structure's conventions that is allowed and makes a difference. */
export function allSetups(structure) {
  const entries = Object.entries(STRUCTURES[structure].conventions);
  let all = [defaultSetup(structure).conventions];
  for (const [name, { choices = {}, numbers, applies }] of entries) {
    const values = [...Object.keys(choices), ...(numbers ? NUMBERS[name] : [])];
    all = all.flatMap((each) =>
      applies?.(each) === false ? [each] : values.map((value) => ({ ...each, [name]: value })),
    );
  }
  return all
    .map((conventions) => ({ structure, conventions }))
    .filter((setup) => checkSetup(setup).ok);
}
