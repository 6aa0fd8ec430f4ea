import { contentOf } from '../../../../../src/worker/storage/content';
import { fileService } from '../../../../../src/worker/transfer/service';
import { serve, valueOf } from '../support';

/**
 * Opens a file as the page does. If it asks, `answer` may give answers, and otherwise the guesses
 * are accepted. A refusal comes back as `problem`, wherever it was shown.
 */
export async function openSheet(content, answer = () => ({}), name = 'Sheet.csv') {
  const file = new File([content], name);
  let read = await fileService.readFile(file);
  const question = read.ok && 'question' in read.value ? read.value : undefined;
  if (question)
    read = await fileService.readFile(file, { answers: answer(question), isFinal: true });
  const plain = (report) => report.report ?? report;
  if (!read.ok) return { question, problem: plain(read.problem) };
  const { state } = await contentOf(read.value);
  const { kind, title } = read.value.entry;
  return { question, state, kind, title, notices: read.value.notices.map(plain) };
}

export const sheet = (...lines) => openSheet(`${lines.join('\n')}\n`);

export async function stateOf(...lines) {
  const { state, problem } = await sheet(...lines);
  return valueOf({ ok: !problem, value: state, problem });
}

export const doubtsOf = ({ question }) => question?.doubts.map(({ code }) => code);

/** Each table as "Name points" lines, for every stage and group in order. */
export function tablesIn(state) {
  const { api } = serve(state);
  return state.stages
    .filter(({ kind }) => kind === 'round-robin')
    .flatMap(({ id }) =>
      api.tables(id).map(({ rows }) => rows.map(({ name, points }) => `${name} ${points}`)),
    );
}

/** The names in final order for each competition, or undefined while it is not over. */
export const placesIn = (state) =>
  serve(state)
    .api.overview()
    .finalPlaces?.map(({ places }) => places.map(({ name }) => name));

export const matchesIn = (state) => state.stages.flatMap(({ matches }) => matches);

export const sidesIn = (state) =>
  serve(state)
    .api.matches()
    .map(({ home, away }) => `${home.name ?? '?'}-${away.name ?? '?'}`);
