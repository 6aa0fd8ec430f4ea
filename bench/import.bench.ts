/**
 * Opening a sheet of many seasons, each a double round robin of 20, up to the question that asks
 * which season. The peer is the same sheet with a tenth of the rows. Medians of 3, in Node.
 */
import { fileService } from '../src/worker/transfer/service';
import { writeWorkbook } from '../src/worker/transfer/write-workbook';
import { median, milliseconds, report, scaled } from './measure';

const TEAMS = 20;

function rowsOf(count: number): (string | number)[][] {
  const rows = Array.from({ length: count }, (_, at) => {
    const [home, step] = [at % TEAMS, Math.floor(at / TEAMS) % (TEAMS - 1)];
    const season = 1_800 + Math.floor(at / (TEAMS * (TEAMS - 1)));
    const date = `${13 + (step % 15)}/${1 + (home % 12)}/${season}`;
    return [
      season,
      date,
      `Team ${home}`,
      `Team ${(home + step + 1) % TEAMS}`,
      1 + (at % 3),
      at % 4,
    ];
  });
  return [['Season', 'Date', 'Home', 'Away', 'HG', 'AG'], ...rows];
}

const FORMATS = {
  CSV: (count: number) => Promise.resolve(rowsOf(count).join('\n')),
  workbook: (count: number) => writeWorkbook([{ name: 'Results', rows: rowsOf(count) }]),
};

async function costOf(content: string | Blob): Promise<{ time: number; memory: number }> {
  const times: number[] = [];
  let memory = 0;
  for (let run = 0; run < scaled(3); run++) {
    // This drops the file that was kept for its question.
    await fileService.readFile(new File(['Home,Away\nA,B'], 'small'));
    globalThis.gc?.();
    const before = process.memoryUsage().heapUsed;
    times.push(
      await milliseconds(async () => {
        const read = await fileService.readFile(new File([content], 'sheet'));
        if (!read.ok) throw new Error(JSON.stringify(read.problem));
      }),
    );
    globalThis.gc?.();
    memory = process.memoryUsage().heapUsed - before;
  }
  return { time: median(times), memory };
}

const ROWS = scaled(100_000, 4_000);
for (const [format, write] of Object.entries(FORMATS)) {
  const [small, large] = [await costOf(await write(ROWS / 10)), await costOf(await write(ROWS))];
  const [time, memory] = [large.time / small.time, large.memory / small.memory];
  report(
    `A ${format} of 100,000 rows, against 10,000`,
    `${time.toFixed(1)}× the time (${Math.round(large.time)} ms), ${memory.toFixed(1)}× the memory kept`,
    'at most 12×',
    time <= 12 && memory <= 12,
  );
}
