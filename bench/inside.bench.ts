/**
 * Inside on the largest documents: from an action to Graphviz's drawing of a window around it (the
 * median of three, within 1 s), and the longest that saving a whole DOT file holds the worker.
 */
import { documentType as aliens } from '../src/domain/aliens/document-type';
import { LIMITS, type Kind } from '../src/domain/constants';
import { defined } from '../src/domain/defined';
import { documentType as levels } from '../src/domain/levels/document-type';
import type { Result } from '../src/domain/result';
import { createService } from '../src/worker/aliens/service';
import { render } from '../src/worker/inside/render';
import { createInside } from '../src/worker/inside/service';
import type { OpenDocument } from '../src/worker/session/open-document';
import { median, milliseconds, report, scaled } from './measure';

const WORDS = { language: 'en', kinds: {} } as const;
const closing = new AbortController();

function open<State, Change>(
  type: { apply(state: State, change: Change): Change },
  loaded: Result<{ state: State }, unknown>,
): OpenDocument<State, Change> {
  const { state } = defined(loaded.ok ? loaded.value : undefined);
  return {
    id: 'bench',
    title: 'Bench',
    state,
    closed: closing.signal,
    commit: (change) => void type.apply(state, change),
    rollBack() {},
    refresh() {},
    subscribe: () => () => {},
  };
}

async function inspect(kind: Kind, document: OpenDocument<unknown, unknown>, service: object) {
  const inside = createInside(kind, document, service);
  await inside.view({}, WORDS);
  return {
    async time(work: string, tab: string, act: (run: number) => void): Promise<void> {
      const draw = async () => render(defined((await inside.view({ tab }, WORDS)).drawing), '');
      const times: number[] = [];
      for (let run = 0; run < scaled(3); run++)
        times.push(await milliseconds(() => (act(run), draw())));
      report(
        `Inside, ${work}`,
        `${median(times).toFixed(0)} ms`,
        '1,000 ms',
        median(times) < 1_000,
      );
    },
    async save(work: string, tab: string): Promise<void> {
      let [last, longest] = [performance.now(), 0];
      const ticking = setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      });
      await inside.dot({ tab }, '');
      clearInterval(ticking);
      report(
        `Inside, longest wait while saving ${work} as DOT`,
        `${longest.toFixed(0)} ms`,
        '200 ms',
        longest < 200,
      );
    },
  };
}

const size = scaled(100_000, 1_000);
const roster = open(aliens, aliens.create(undefined));
const service = createService(roster);
service.generate(size - 20);
const nameAt = (index: number): string => roster.state.vector.at(index).name;
const inRoster = await inspect('aliens', roster, service);
await inRoster.time('a choice among 100,000 aliens', 'tree', (run) =>
  service.choose(nameAt(size / 2 + run)),
);
await inRoster.time('deleting the first of them', 'vector', () => service.remove(nameAt(0)));
await inRoster.time('sorting them', 'sort', () => service.startGuided({ by: 'total' }));
await inRoster.save('their tree', 'tree');

const board = `${'X'.repeat(scaled(LIMITS.columns, 20))}\n`.repeat(LIMITS.rows - 3);
const level = open(levels, levels.read(`recreo level 1\n[board]\n${board}`));
const inLevel = await inspect('levels', level, { play: { pausedMatrix: () => undefined } });
await inLevel.time('a new row on the largest board', 'matrix', () =>
  level.commit({
    type: 'edit',
    moves: [{ type: 'insert-lines', axis: 'row', index: 60, count: 1 }],
  }),
);
await inLevel.save('that board', 'matrix');
closing.abort();
