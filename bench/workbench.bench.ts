/**
 * Opening a workbench file of random keys and making its first drawing: reading, running and
 * Graphviz. For each structure, 100,000 keys against 10,000, in processor time (the median of five)
 * and in the heap still in use afterwards. Each ratio should be at most 12.
 */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { defined } from '../src/domain/defined';
import { STRUCTURE_NAMES, type StructureName } from '../src/domain/structures/registry';
import { documentType } from '../src/domain/workbench/document-type';
import { fillNumbers, firstOperation, syntaxOf } from '../src/domain/workbench/operations';
import { render } from '../src/worker/inside/render';
import { BenchRunner } from '../src/worker/workbench/runner';
import { median, report, scaled } from './measure';

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');

/** Without these the queue would be full, and the table and the sort would take n² steps. */
const SETTINGS: Partial<Record<StructureName, string>> = {
  'circular-queue': 'capacity: SIZE',
  hash: 'growth: 1',
  sort: 'method: merge',
};

function fileOf(structure: StructureName, size: number): string {
  const syntax = syntaxOf(structure);
  const keys = syntax.write(syntax.fromNumbers(fillNumbers('random', size, 1)));
  const settings = SETTINGS[structure]?.replace('SIZE', String(size)) ?? '';
  return `recreo workbench 1\nstructure: ${structure}\n${settings}\n${firstOperation(structure)} ${keys}\nend`;
}

async function open(text: string): Promise<{ time: number; bytes: number; runner: BenchRunner }> {
  collect();
  const [heap, start] = [process.memoryUsage().heapUsed, process.cpuUsage()];
  const read = documentType.read(text);
  const runner = new BenchRunner();
  runner.load(defined(read.ok ? read.value.state : undefined), 'en');
  const view = runner.view({});
  await render(defined(view && 'sides' in view ? view.sides[0] : undefined).drawing, '');
  const { user, system } = process.cpuUsage(start);
  collect();
  return { time: (user + system) / 1_000, bytes: process.memoryUsage().heapUsed - heap, runner };
}

for (const structure of STRUCTURE_NAMES) {
  const files = [scaled(10_000, 50), scaled(100_000, 500)].map((size) => fileOf(structure, size));
  const runs = files.map(() => ({ times: [] as number[], sizes: [] as number[] }));
  for (let run = -scaled(1, 0); run < scaled(5); run++) {
    for (const [at, file] of files.entries()) {
      const { time, bytes } = await open(file).then(({ time, bytes }) => ({ time, bytes }));
      if (run < 0) continue;
      runs[at].times.push(time);
      runs[at].sizes.push(bytes);
    }
  }
  const [time, memory] = (['times', 'sizes'] as const).map(
    (kind) => median(runs[1][kind]) / median(runs[0][kind]),
  );
  const figure = `${time.toFixed(1)}× the time (${median(runs[1].times).toFixed(0)} ms), ${memory.toFixed(1)}× the memory`;
  report(
    `Workbench, ${structure}, 100,000 keys against 10,000`,
    figure,
    '12×',
    Math.max(time, memory) <= 12,
  );
}
