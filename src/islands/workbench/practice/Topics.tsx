import { CircleCheck, Play, Users } from 'lucide';
import { createMemo, createResource, createSignal, Index, Show, untrack, type JSX } from 'solid-js';
import { STREAK } from '../../../domain/workbench/practice/constants';
import type { LevelProgress } from '../../../domain/workbench/practice/progress';
import { t } from '../../../i18n/workbench/practice';
import { say } from '../../../i18n/workbench/verdicts';
import type { TopicsView } from '../../../worker/workbench/practice/service';
import type { ExerciseSource } from '../../../worker/workbench/practice/exercise-session';
import { createDocument } from '../../library/opening';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import type { BenchDoc } from '../commands';
import { Exercise } from './Exercise';
import { practice } from './practice-worker';
import styles from './Topics.module.css';

type Chosen = Extract<ExerciseSource, { type: 'topic' }>;

function standingOf({ done, streak }: LevelProgress): string {
  if (streak >= STREAK) return t.learnt;
  return done === 0 ? t.notTried : t.streak(streak);
}

/** "Exercises": the structure's topics under the document's conventions, and how far the student has come. */
export default function Topics(props: {
  readonly doc: BenchDoc;
  readonly onClose: () => void;
}): JSX.Element {
  const doc = untrack(() => props.doc);
  const setup = createMemo(
    doc.view(async (service) => (await service.bench()).setups[0]),
    undefined,
    {
      equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
    },
  );
  const [view, { refetch }] = createResource(setup, ({ structure }) =>
    practice.run((api) => api.topics(structure)),
  );
  const [chosen, setChosen] = createSignal<Chosen>();
  /** Changing the structure ends the exercise. Changing a convention restarts it. */
  const source = createMemo((): Chosen | undefined => {
    const [exercise, now] = [chosen(), setup()];
    return exercise && now?.structure === exercise.setup.structure
      ? { ...exercise, setup: now }
      : undefined;
  });
  endOnBack(() => props.onClose());

  function start(next: Pick<LevelProgress, 'topic' | 'level'> | undefined): void {
    const now = setup();
    setChosen(
      next &&
        now && {
          type: 'topic',
          setup: now,
          topic: next.topic,
          level: next.level,
          seed: String(Math.random()),
        },
    );
  }

  async function end(goesOn: boolean): Promise<void> {
    const fresh = await refetch();
    start(goesOn ? fresh?.suggestion : undefined);
  }

  function titleOf({ topic, level }: Chosen): string {
    return t.atLevel(
      say(view.latest?.topics.find(({ name }) => name === topic)?.label ?? ''),
      level,
    );
  }

  const assign = (): unknown =>
    createDocument('assignments', t.assignmentTitle, { setup: setup() });

  return (
    <Show
      when={source()}
      keyed
      fallback={
        <Show when={view.latest}>
          {(shown) => <Overview view={shown()} onStart={start} onAssign={assign} />}
        </Show>
      }
    >
      {(current) => (
        <Exercise
          source={current}
          title={titleOf(current)}
          backLabel={t.topics}
          doneLabel={t.nextExercise}
          onBack={() => void end(false)}
          onDone={() => void end(true)}
        />
      )}
    </Show>
  );
}

interface OverviewProps {
  readonly view: TopicsView;
  readonly onStart: (next: LevelProgress) => void;
  readonly onAssign: () => unknown;
}

function Overview(props: OverviewProps): JSX.Element {
  return (
    <div class={styles.topics}>
      <Show when={props.view.suggestion} fallback={<p class={styles.next}>{t.allLearnt}</p>}>
        {(next) => (
          <section class={styles.next} aria-label={t.suggested}>
            <div>
              <p>{t.suggested}</p>
              <h2>{t.atLevel(say(next().label), next().level)}</h2>
              <p>
                <Show when={next().slip}>{(slip) => <>{t.lastTime(say(slip()))} </>}</Show>
                {t.toLearn(STREAK - next().streak)}
              </p>
            </div>
            <Button variant="primary" icon={Play} onClick={() => props.onStart(next())}>
              {t.start}
            </Button>
          </section>
        )}
      </Show>
      <Index each={props.view.topics}>
        {(topic) => (
          <div class={styles.topic} role="group" aria-label={say(topic().label)}>
            <b>{say(topic().label)}</b>
            <Index each={topic().levels}>
              {(level) => (
                <Button
                  icon={level().streak >= STREAK ? CircleCheck : undefined}
                  data-learnt={level().streak >= STREAK}
                  onClick={() => props.onStart(level())}
                >
                  <span>
                    {t.level(level().level)} <small>{standingOf(level())}</small>
                  </span>
                </Button>
              )}
            </Index>
          </div>
        )}
      </Index>
      <div class={`row spread ${styles.teachers}`}>
        <p class="muted">{t.forTeachers}</p>
        <Button icon={Users} onClick={() => props.onAssign()}>
          {t.setAssignment}
        </Button>
      </div>
    </div>
  );
}
