import { ArrowLeft, SkipBack } from 'lucide';
import { batch, createSignal, Show, untrack, type JSX } from 'solid-js';
import type { StepStanding } from '../../../domain/workbench/practice/verdict';
import { language } from '../../../i18n/language';
import { t } from '../../../i18n/workbench/practice';
import type { ExerciseView, StepReply } from '../../../worker/workbench/practice/service';
import type {
  ExerciseSource,
  PracticeProblem,
} from '../../../worker/workbench/practice/exercise-session';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import styles from './Exercise.module.css';
import { practice } from './practice-worker';
import { Step } from './Step';

interface ExerciseProps {
  /** It is read once: another exercise needs another component. */
  readonly source: ExerciseSource;
  readonly title: string;
  readonly backLabel: string;
  /** What "Next step" becomes at the last. */
  readonly doneLabel: string;
  readonly onBack: () => void;
  readonly onDone: () => void;
}

const isOpen = (standing: StepStanding | undefined): boolean =>
  standing === 'new' || standing === 'tried';

export function Exercise(props: ExerciseProps): JSX.Element {
  const source = untrack(() => props.source);
  const [view, setView] = createSignal<ExerciseView>();
  const [problem, setProblem] = createSignal<PracticeProblem>();
  const [latest, setLatest] = createSignal<StepReply>();
  const [place, setPlace] = createSignal({ at: 0 });
  const standings = (): readonly StepStanding[] => (latest() ?? view())?.standings ?? [];
  const isLast = (): boolean => place().at === standings().length - 1;

  /** A list opens on its last step, and any other exercise on the first that is still to do. */
  function begin(): void {
    void practice
      .run((api) => api.open(source, language))
      .then((opened) => {
        if (!opened.ok) return void setProblem(opened.problem);
        const { standings: all } = opened.value;
        const isFirstTime = untrack(view) === undefined;
        batch(() => {
          setLatest(undefined);
          setView(opened.value);
          setPlace({
            at:
              source.type === 'list' && isFirstTime
                ? all.length - 1
                : Math.max(0, all.findIndex(isOpen)),
          });
        });
      });
  }

  begin();
  endOnBack(() => props.onBack());

  return (
    <section class={styles.exercise} aria-label={props.title}>
      <div class={styles.head}>
        <Button
          variant="quiet"
          icon={ArrowLeft}
          label={props.backLabel}
          onClick={() => props.onBack()}
        />
        <h2>{props.title}</h2>
        <Show when={standings().length > 1}>
          <p>{t.stepOf(place().at + 1, standings().length)}</p>
          <Show when={source.type === 'list'}>
            <Button icon={SkipBack} onClick={begin}>
              {t.fromStart}
            </Button>
          </Show>
        </Show>
      </div>
      <Show when={problem()}>
        {(shown) => (
          <p role="alert" class="warning">
            {t.problems[shown().code]}
          </p>
        )}
      </Show>
      <Show when={latest()?.isStored === false}>
        <p role="alert" class="warning">
          {t.notStored}
        </p>
      </Show>
      <Show when={view() && place()} keyed>
        {({ at }) => (
          <Show when={view()?.steps[at]}>
            {(text) => (
              <Step
                source={source}
                at={at}
                text={text()}
                rules={view()?.rules ?? []}
                isSettled={!isOpen(standings()[at])}
                nextLabel={isLast() ? props.doneLabel : t.next}
                onReply={setLatest}
                onNext={() => (isLast() ? props.onDone() : setPlace({ at: at + 1 }))}
              />
            )}
          </Show>
        )}
      </Show>
    </section>
  );
}
