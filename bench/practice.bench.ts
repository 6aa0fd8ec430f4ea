/**
 * Marking 200 hand-ins from their text: reading, drawing each student's exercises, replaying every
 * try and naming its mistake. The median of five; it should be within 5 s.
 */
import { readHandIn, type ReceivedHandIn } from '../src/domain/hand-in';
import { mark, markClass } from '../src/domain/workbench/assignment/marking';
import { keyOf } from '../src/domain/workbench/assignment/plan';
import { assigned, plan, texts } from './class-work';
import { median, milliseconds, report, scaled } from './measure';

function markAll(): void {
  const handIns = texts.map(
    (text) => readHandIn(text, '') as ReceivedHandIn & { payload: string[] },
  );
  const { rows } = markClass(keyOf(plan), handIns, (handIn) => mark(assigned, handIn));
  if (rows.length !== texts.length) throw new Error('A hand-in was not marked');
}

const times: number[] = [];
for (let run = 0; run < scaled(5); run++) times.push(await milliseconds(markAll));
report(
  'Marking 200 answers of ten exercises',
  `${median(times).toFixed(0)} ms`,
  '5 s',
  median(times) <= 5_000,
);
