/** From an action on the largest documents to Graphviz's drawing of a window around it. */
import { documentType as aliens } from '../src/domain/aliens/document-type';
import { LIMITS } from '../src/domain/constants';
import { documentType as levels } from '../src/domain/levels/document-type';
import { en } from '../src/i18n/inside/en';
import { toolOf } from '../src/worker/documents/registry';
import { render } from '../src/worker/inside/render';
import { createInside } from '../src/worker/inside/service';
import { median, milliseconds, report } from './measure';

const TERMS = { ...en.terms, kinds: {} };
const closing = new AbortController();

async function open(kind, type, { value: { state } }) {
  const document = {
    state,
    closed: closing.signal,
    commit: (change) => void type.apply(state, change),
    refresh() {},
    subscribe: () => () => {},
  };
  const service = (await toolOf(kind).service()).createService(document);
  const inside = createInside(kind, document, service);

  async function time(work: string, exhibit: string, act: (run: number) => void): Promise<void> {
    const draw = async () => render((await inside.frame({ exhibit }, TERMS)).drawing, '');
    await inside.frame({}, TERMS);
    const times: number[] = [];
    for (let run = 0; run < 3; run++) times.push(await milliseconds(() => (act(run), draw())));
    report(`Inside, ${work}`, `${median(times).toFixed(0)} ms`, '1,000 ms', median(times) < 1_000);
  }
  return { document, service, time };
}

const roster = await open('aliens', aliens, aliens.create(undefined));
roster.service.generate(100_000 - 20);
const nameAt = (index: number): string => roster.document.state.vector.at(index).name;
await roster.time('a choice among 100,000 aliens', 'tree', (run) =>
  roster.service.choose(nameAt(50_000 + run)),
);
await roster.time('deleting the first of them', 'vector', () => roster.service.remove(nameAt(0)));
await roster.time('sorting them', 'sort', () => roster.service.startGuided({ by: 'total' }));

const board = `${'X'.repeat(LIMITS.columns)}\n`.repeat(LIMITS.rows - 3);
const level = await open('levels', levels, levels.read(`recreo level 1\n[board]\n${board}`));
await level.time('a new row on the largest board', 'matrix', () =>
  level.document.commit({
    type: 'edit',
    moves: [{ type: 'insert-lines', axis: 'row', index: 60, count: 1 }],
  }),
);
closing.abort();
