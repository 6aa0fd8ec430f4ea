import { Printer } from 'lucide';
import { createEffect, createSignal, For, on, type JSX } from 'solid-js';
import type { AssignmentPlan } from '../../../domain/workbench/assignment/schema';
import { PRACTICE_LIMITS } from '../../../domain/workbench/practice/constants';
import { language } from '../../../i18n/language';
import { t } from '../../../i18n/workbench/assignment';
import { t as bench } from '../../../i18n/workbench/bench';
import { say } from '../../../i18n/workbench/verdicts';
import type { SheetExercise } from '../../../worker/workbench/practice/classroom';
import type { BoardView } from '../../../worker/workbench/practice/views';
import { createLatest } from '../../engine/latest';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { numberOptions, Select } from '../../ui/Select';
import { Board } from '../practice/Board';
import { practice } from '../practice/practice-worker';
import { sayTitle } from './commands';
import styles from './Worksheets.module.css';

const PRINTS = ['both', 'sheets', 'key'] as const;
const COUNTS = numberOptions(Array.from({ length: PRACTICE_LIMITS.versions }, (_, at) => at + 1));

const letterOf = (version: number): string => String.fromCharCode(65 + version);

function Figure(props: { readonly board: BoardView; readonly text: string }): JSX.Element {
  return (
    <div
      class={styles.figure}
      role="img"
      aria-label={props.text || bench.structure}
      style={{ '--most': props.board.width }}
    >
      <Board board={props.board} />
    </div>
  );
}

/** A task that every step shares is written once. */
function Question(props: {
  readonly exercise: SheetExercise;
  readonly number: string;
}): JSX.Element {
  const tasks = (): string[] => props.exercise.steps.map(({ task }) => say(task));
  const isShared = (): boolean => new Set(tasks()).size === 1;
  const start = (): string => props.exercise.steps[0]?.start ?? '';
  return (
    <section>
      <h3>
        {props.number}. {sayTitle(props.exercise)}
      </h3>
      <p>
        {isShared() && tasks()[0]} {tasks().length > 1 && t.goOn}{' '}
        <small>{props.exercise.rules.join(' · ')}</small>
      </p>
      <Figure board={props.exercise.given} text={start()} />
      <ol class={styles.blanks} data-drawn={props.exercise.given.height > 100 && start() !== ''}>
        <For each={props.exercise.steps}>
          {({ heading, task }) => (
            <li>
              <b>{heading}.</b> {!isShared() && say(task)}
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}

function Answer(props: { readonly exercise: SheetExercise; readonly number: string }): JSX.Element {
  return (
    <section>
      <h3>
        {props.number}. {sayTitle(props.exercise)}
      </h3>
      <ol>
        <For each={props.exercise.steps}>
          {({ heading, right }) => (
            <li>
              <b>{heading}:</b>{' '}
              <code>
                {right
                  .replace(/^\d+:$\n?/gm, '')
                  .trim()
                  .replaceAll('\n', '; ')}
              </code>
            </li>
          )}
        </For>
      </ol>
      <Figure board={props.exercise.result} text={props.exercise.steps.at(-1)?.right ?? ''} />
    </section>
  );
}

/** The assignment on paper. Each version starts a page, and the keys come last. */
export default function Worksheets(props: {
  readonly title: string;
  readonly plan: AssignmentPlan;
}): JSX.Element {
  const [versions, setVersions] = createSignal(2);
  const [prints, setPrints] = createSignal<(typeof PRINTS)[number]>('both');
  const sheets = createLatest(() =>
    practice.run((api) => api.worksheets(props.plan, versions(), language)),
  );
  createEffect(on([() => props.plan, versions], sheets.refresh));

  return (
    <>
      <div class="row screen-only">
        <label class="row">
          <b>{t.versions}</b>
          <Select label={t.versions} options={COUNTS} value={versions()} onChange={setVersions} />
        </label>
        <Segmented
          label={t.printing}
          value={prints()}
          options={PRINTS.map((value) => ({ value, label: t.prints[value] }))}
          onChange={setPrints}
        />
        <Button icon={Printer} disabled={!sheets.value()} onClick={() => print()}>
          {bench.print}
        </Button>
      </div>
      <For each={prints() === 'key' ? [] : sheets.value()}>
        {(exercises, version) => (
          <article class={styles.sheet}>
            <header>
              <h2>
                {props.title} · {t.version(letterOf(version()))}
              </h2>
              <span>{t.name}:</span>
            </header>
            <For each={exercises}>
              {(exercise, at) => (
                <Question exercise={exercise} number={`${letterOf(version())}${at() + 1}`} />
              )}
            </For>
          </article>
        )}
      </For>
      <For each={prints() === 'sheets' ? [] : sheets.value()}>
        {(exercises, version) => (
          <article class={`${styles.sheet} ${styles.key}`}>
            <header>
              <h2>
                {t.prints.key} · {props.title} · {t.version(letterOf(version()))}
              </h2>
            </header>
            <div>
              <For each={exercises}>
                {(exercise, at) => (
                  <Answer exercise={exercise} number={`${letterOf(version())}${at() + 1}`} />
                )}
              </For>
            </div>
          </article>
        )}
      </For>
    </>
  );
}
