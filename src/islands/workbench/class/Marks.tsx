import { proxy } from 'comlink';
import { Download, FolderOpen, Trash2 } from 'lucide';
import { createEffect, createSignal, For, on, Show, type JSX } from 'solid-js';
import type { ClassMarks, HandInNote } from '../../../domain/workbench/assignment/marking';
import type { Assignment } from '../../../domain/workbench/assignment/schema';
import { word } from '../../../i18n/wording';
import { points, rounded, t } from '../../../i18n/workbench/assignment';
import { say, sayChoice } from '../../../i18n/workbench/verdicts';
import type { MarksView } from '../../../worker/workbench/practice/classroom';
import { createLatest } from '../../engine/latest';
import { Stopped, Waiting } from '../../inside/Waiting';
import { Button } from '../../ui/Button';
import { saveCsv } from '../../workspace/save-csv';
import { practice } from '../practice/practice-worker';
import styles from './Assignments.module.css';
import { edit, sayTitle, type AssignmentDoc } from './commands';

const MOST_MISTAKES = 8;

type Listed = Pick<HandInNote, 'index' | 'name' | 'fileName'>;

function sayMistake(mistake: ClassMarks['mistakes'][number], { structures }: MarksView): string {
  const name =
    mistake.code === 'mistake' ? say(mistake.name) : t.otherConvention(sayChoice(mistake));
  return `${say(structures[mistake.structure] ?? '')}: ${name}`;
}

export default function Marks(props: {
  readonly doc: AssignmentDoc;
  readonly assignment: Assignment;
  /** Why some files were too damaged to be kept. */
  readonly unopened: readonly string[];
}): JSX.Element {
  const [marked, setMarked] = createSignal(0);
  const marks = createLatest((signal) =>
    practice.run(
      (api) =>
        api.marks(
          props.assignment,
          proxy((count: number) => void setMarked(count)),
        ),
      signal,
    ),
  );
  createEffect(on(() => props.assignment, marks.refresh));

  const remove = ({ index, fileName: name }: Listed): void =>
    void edit(props.doc, (service) => service.remove(index, name));

  const markApart = ({ index, fileName: name }: Listed): void =>
    void edit(props.doc, (service) => service.markApart(index, name));

  async function saveMarks({ exercises, rows }: MarksView): Promise<void> {
    const table = [
      [
        t.name,
        t.outOf(exercises.length),
        ...exercises.map((title, at) => `${at + 1}. ${sayTitle(title)}`),
      ],
      ...rows.map(({ name, total, scores }) => [
        name,
        rounded(total),
        ...scores.map((score) => (score === undefined ? '' : rounded(score))),
      ]),
    ];
    await saveCsv(props.doc, `${props.doc.status().title} - ${t.views.marks}`, table);
  }

  const RemoveButton = (own: { readonly of: Listed }): JSX.Element => (
    <Button
      class="screen-only"
      variant="quiet"
      icon={Trash2}
      label={t.removeOf(own.of.name || own.of.fileName)}
      onClick={() => remove(own.of)}
    />
  );

  return (
    <>
      <div class={`row screen-only ${styles.tools}`}>
        <Button
          icon={FolderOpen}
          onClick={() => document.querySelector<HTMLElement>('input[type=file]')?.click()}
        >
          {t.addFiles}
        </Button>
        <Show when={marks.value()?.rows.length ? marks.value() : undefined}>
          {(shown) => (
            <Button icon={Download} onClick={() => void saveMarks(shown())}>
              {t.saveCsv}
            </Button>
          )}
        </Show>
        <p class="muted">{t.dropHere}</p>
        <Waiting
          task={marks.task}
          label={t.marking}
          share={marked() / Math.max(1, props.assignment.handIns.length)}
        />
        <Show when={marks.stopped()}>
          <Stopped why={marks.stopped()} onRetry={marks.refresh} />
        </Show>
      </div>
      <Show when={marks.value()}>
        {(shown) => (
          <div class={styles.columns}>
            <Show when={shown().rows.length > 0}>
              <section class="card stack">
                <h2>
                  {t.summary(
                    shown().rows.length,
                    shown().rows.reduce((sum, { total }) => sum + total, 0) / shown().rows.length,
                  )}
                </h2>
                <div class={styles.scroller} tabindex="0" role="group" aria-label={t.views.marks}>
                  <table class={styles.marks} aria-label={t.views.marks}>
                    <thead>
                      <tr>
                        <th scope="col">{t.name}</th>
                        <th scope="col">{t.outOf(shown().exercises.length)}</th>
                        <For each={shown().exercises}>
                          {(_, at) => <th scope="col">{at() + 1}</th>}
                        </For>
                        <td />
                      </tr>
                    </thead>
                    <tbody>
                      <For each={shown().rows}>
                        {(row) => (
                          <tr>
                            <th scope="row">{row.name}</th>
                            <td>
                              <b>{points(row.total)}</b>
                            </td>
                            <For each={row.scores}>
                              {(score) => (
                                <td data-short={(score ?? 0) < 1}>
                                  {score === undefined ? '–' : points(score)}
                                </td>
                              )}
                            </For>
                            <td>
                              <RemoveButton of={row} />
                            </td>
                          </tr>
                        )}
                      </For>
                    </tbody>
                  </table>
                </div>
                <ol class="muted">
                  <For each={shown().exercises}>{(title) => <li>{sayTitle(title)}</li>}</For>
                </ol>
                <p class="muted">{t.scoring}</p>
              </section>
            </Show>
            <div class="stack">
              <Show when={shown().rows.length > 0}>
                <section class="card" aria-label={t.commonest}>
                  <h2>{t.commonest}</h2>
                  <ol>
                    <For
                      each={shown().mistakes.slice(0, MOST_MISTAKES)}
                      fallback={<li>{t.noMistakes}</li>}
                    >
                      {(mistake) => (
                        <li>
                          <b>{sayMistake(mistake, shown())}</b>{' '}
                          <small>{t.madeBy(mistake.students, mistake.times)}</small>
                        </li>
                      )}
                    </For>
                  </ol>
                </section>
              </Show>
              <Show when={shown().notes.length + props.unopened.length > 0}>
                <section class="card" aria-label={t.toLookAt}>
                  <h2>{t.toLookAt}</h2>
                  <ul class={styles.notes}>
                    <For each={props.unopened}>{(why) => <li>{why}</li>}</For>
                    <For each={shown().notes}>
                      {(note) => (
                        <li>
                          <div>
                            <b>{note.name}</b> <small>{note.fileName}</small>
                            <p>{word(t.notes, note)}</p>
                            {'counted' in note && (
                              <div class="row screen-only">
                                <Button onClick={() => remove(note.counted)}>
                                  {t.countInstead}
                                </Button>
                                <Button onClick={() => markApart(note)}>{t.markApart}</Button>
                              </div>
                            )}
                          </div>
                          <RemoveButton of={note} />
                        </li>
                      )}
                    </For>
                  </ul>
                </section>
              </Show>
            </div>
          </div>
        )}
      </Show>
      <p class="muted">{t.forPractice}</p>
    </>
  );
}
