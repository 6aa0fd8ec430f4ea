/**
 * A turn of the adventure in the worker's service: the watch's advice, the change with its
 * counters, and the next view. The peer is the same turn on the default roster of 20. Each run is
 * the same 300 battles at the first villain, whose starts are not timed; the figure is the ratio of
 * the medians of 11 runs, taken in turns. Target: at most twice the time.
 */
import { documentType } from '../src/domain/aliens/document-type';
import type { RosterChange } from '../src/domain/aliens/stored/schema';
import { createService, type AliensService } from '../src/worker/aliens/service';
import { median, report, scaled } from './measure';

function rosterOf(size: number): AliensService {
  const created = documentType.create(undefined);
  if (!created.ok) throw new Error('The default roster was refused');
  const { state } = created.value;
  const document = {
    id: '',
    title: '',
    state,
    closed: new AbortController().signal,
    commit: (change: RosterChange) => void documentType.apply(state, change),
    rollBack() {},
    refresh() {},
    subscribe: () => () => {},
  };
  const service = createService(document, () => 0.5);
  if (size > state.size) service.generate(size - state.size);
  return service;
}

function microsecondsATurn({ adventure }: AliensService): number {
  let [time, turns] = [0, 0];
  for (let battle = 0; battle < scaled(300); battle++) {
    adventure.fight(0);
    let view = adventure.battle();
    const start = performance.now();
    for (; view && !view.result; turns++) {
      adventure.play(view.turn, 'watch');
      view = adventure.battle();
    }
    time += performance.now() - start;
  }
  return (1_000 * time) / turns;
}

const rosters = [rosterOf(20), rosterOf(scaled(100_000, 1_000))];
const runs = Array.from({ length: scaled(11) }, () => rosters.map(microsecondsATurn));
const [small, large] = [0, 1].map((which) => median(runs.map((run) => run[which])));
report(
  'A turn among 100,000 aliens',
  `${(large / small).toFixed(2)}× the time among 20, ${large.toFixed(0)} µs against ${small.toFixed(0)} µs`,
  'at most 2×',
  large <= 2 * small,
);
