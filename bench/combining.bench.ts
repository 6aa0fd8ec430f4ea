/**
 * Compares two copies that each changed 1% of a shared version: rosters of 10,000 and 100,000, and
 * full boards of 128 by 205 and by 2,048, where one side also added a row. It measures from the three
 * states to the list of items. Time is CPU time, the median of 5 runs. Memory is the heap that the
 * comparison holds, after a collection. Target: ten times the size costs at most 12 times as much.
 */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { documentType as aliens } from '../src/domain/aliens/document-type';
import { partsType as rosterParts } from '../src/domain/aliens/parts';
import { itemsOf } from '../src/domain/combining/combination';
import { differences } from '../src/domain/combining/differences';
import type { PartsType } from '../src/domain/combining/parts';
import { tryVersion, withNoVersion } from '../src/domain/combining/shared-version';
import { documentType as levels } from '../src/domain/levels/document-type';
import { levelParts } from '../src/domain/levels/parts/parts-type';
import type { Result } from '../src/domain/result';
import { fullLevel, rosterFile } from './documents';
import { median, report, scaled } from './measure';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

function statesOf<State>(
  read: (text: string) => Result<{ state: State }, unknown>,
  texts: string[],
): State[] {
  return texts.map(read).map((result) => {
    if (!result.ok) throw new Error(JSON.stringify(result.problem));
    return result.value.state;
  });
}

function rosters(size: number) {
  const base = rosterFile(size).split('----------')[0];
  const changed = (ending: string) =>
    base.replace(new RegExp(`^(Alien \\d*${ending});\\d+`, 'gm'), '$1;20');
  return statesOf(aliens.read, [base, changed('17'), changed('42')]);
}

function boards(columns: number) {
  const base = fullLevel(scaled(127, 4), columns, 0);
  const changed = (every: number) => base.replace(new RegExp(`(X{${every}})X`, 'g'), '$1o');
  return statesOf(levels.read, [
    base,
    changed(99),
    changed(101).replace('[board]\n', `[board]\n${'-'.repeat(columns)}\n`),
  ]);
}

function cost<State>(parts: PartsType<State, unknown>, [base, mine, theirs]: State[]) {
  const runs = Array.from({ length: scaled(5) }, () => {
    collect();
    const [heap, start] = [process.memoryUsage().heapUsed, process.cpuUsage()];
    const alignment = parts.alignTo(mine);
    const copy = tryVersion(alignment, theirs, withNoVersion(alignment, theirs, 0), {
      state: base,
      hasOwnIds: true,
    });
    const items = itemsOf(alignment, differences(alignment.own, [copy], alignment));
    const { user, system } = process.cpuUsage(start);
    collect();
    const memory = (process.memoryUsage().heapUsed - heap) / 1e6;
    if (items.length === 0 || copy.base.size === 0 || alignment.own.size === 0)
      throw new Error('Nothing was compared');
    return { time: (user + system) / 1_000, memory };
  });
  return {
    time: median(runs.map(({ time }) => time)),
    memory: median(runs.map(({ memory }) => memory)),
  };
}

function scale<State>(
  work: string,
  parts: PartsType<State, unknown>,
  make: (size: number) => State[],
  size: number,
): void {
  const [small, large] = [Math.round(size / 10), size].map((each) => cost(parts, make(each)));
  for (const [measure, unit] of [
    ['time', 'ms'],
    ['memory', 'MB'],
  ] as const) {
    const ratio = large[measure] / small[measure];
    const figure = `${ratio.toFixed(1)}×, ${large[measure].toFixed(0)} ${unit} against ${small[measure].toFixed(0)} ${unit}`;
    report(`Comparing ${work} against a tenth, ${measure}`, figure, '12×', ratio <= 12);
  }
}

scale('rosters of 100,000', rosterParts, rosters, scaled(100_000, 2_000));
scale('the largest boards', levelParts, boards, 2_048);
