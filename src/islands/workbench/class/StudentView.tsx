import { CircleCheck, Circle, Send } from 'lucide';
import {
  createResource,
  createSignal,
  Index,
  lazy,
  Match,
  Show,
  Switch,
  untrack,
  type JSX,
} from 'solid-js';
import type { AssignmentPlan } from '../../../domain/workbench/assignment/schema';
import { BASE } from '../../../i18n/routes';
import { points, t } from '../../../i18n/workbench/assignment';
import { t as practising } from '../../../i18n/workbench/practice';
import type { PaperView } from '../../../worker/workbench/practice/classroom';
import { Button } from '../../ui/Button';
import { fileName } from '../../ui/files';
import { TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { refuse } from '../../ui/toasts';
import { Exercise } from '../practice/Exercise';
import { practice } from '../practice/practice-worker';
import styles from './Assignments.module.css';
import { sayTitle } from './commands';

const SendDialog = lazy(() => import('../../ui/SendDialog'));

function NameForm(props: {
  readonly title: string;
  readonly lastName: string;
  readonly onName: (name: string) => void;
}): JSX.Element {
  const form = createForm({
    key: 'student',
    isCommand: true,
    saved: () => ({ name: props.lastName }),
    async save(_, { name: typed }) {
      const name = await practice.run((api) => api.chooseName(typed));
      if (name === undefined) refuse(t.badName);
      else props.onName(name);
      return name !== undefined;
    },
  });
  return (
    <div class={`card stack ${styles.narrow}`}>
      <h2>{props.title}</h2>
      <Form form={form} action={practising.start}>
        <TextField form={form} name="name" label={t.yourName} />
        <p class="muted">{t.nameHint}</p>
      </Form>
      <p class="muted">{t.forPractice}</p>
    </div>
  );
}

function standingOf({ score, isFinished }: PaperView['exercises'][number]): string {
  if (score === undefined) return t.toDo;
  return isFinished ? `${points(score)} / 1` : t.begun;
}

/** A name, then that name's exercises, and the hand-in. The name is always asked: a tablet may be shared. */
export default function StudentView(props: {
  readonly title: string;
  readonly plan: AssignmentPlan;
}): JSX.Element {
  const plan = untrack(() => props.plan);
  const [lastName] = createResource(() => practice.run((api) => api.lastName()));
  const [name, setName] = createSignal<string>();
  const [opened, setOpened] = createSignal<{ name: string; number: number; title: string }>();
  const [sending, setSending] = createSignal<PaperView>();
  const [paper, { refetch, mutate }] = createResource(name, (own) =>
    practice.run((api) => api.paper({ plan, name: own })),
  );
  const left = ({ exercises }: PaperView): number =>
    exercises.filter(({ isFinished }) => !isFinished).length;

  function open(number: number): void {
    const [own, title] = [name(), paper.latest?.exercises[number]];
    setOpened(
      own && title ? { name: own, number, title: `${number + 1}. ${sayTitle(title)}` } : undefined,
    );
  }

  /** Goes on to the next exercise that is not finished, or else back to the list. */
  async function leave(after = Infinity): Promise<void> {
    const fresh = await refetch();
    open(fresh?.exercises.findIndex(({ isFinished }, at) => at > after && !isFinished) ?? -1);
  }

  async function handIn(): Promise<void> {
    setSending((await refetch()) ?? undefined);
  }

  function changeName(): void {
    setName(undefined);
    mutate(undefined);
  }

  return (
    <>
      <Switch
        fallback={
          <Show when={!lastName.loading}>
            <NameForm title={props.title} lastName={lastName() ?? ''} onName={setName} />
          </Show>
        }
      >
        <Match when={opened()} keyed>
          {({ title, ...own }) => (
            <Exercise
              source={{ type: 'assignment', plan, ...own }}
              title={title}
              backLabel={t.allExercises}
              doneLabel={practising.nextExercise}
              onBack={() => void leave()}
              onDone={() => void leave(own.number)}
            />
          )}
        </Match>
        <Match when={paper.latest}>
          {(shown) => (
            <div class={`card stack ${styles.narrow}`}>
              <div class="row spread">
                <h2>{name()}</h2>
                <Button variant="quiet" onClick={changeName}>
                  {t.notYou}
                </Button>
              </div>
              <Show when={!shown().isStored}>
                <p role="alert" class="warning">
                  {practising.notStored}
                </p>
              </Show>
              <div class={styles.paper}>
                <Index each={shown().exercises}>
                  {(exercise, at) => (
                    <Button
                      icon={exercise().isFinished ? CircleCheck : Circle}
                      onClick={() => open(at)}
                    >
                      <span>
                        {at + 1}. {sayTitle(exercise())}
                      </span>{' '}
                      <small>{standingOf(exercise())}</small>
                    </Button>
                  )}
                </Index>
              </div>
              <div class="row spread">
                <b>
                  {t.finished(shown().exercises.length - left(shown()), shown().exercises.length)}
                </b>
                <Button
                  variant={left(shown()) === 0 ? 'primary' : undefined}
                  icon={Send}
                  onClick={() => void handIn()}
                >
                  {t.handIn}
                </Button>
              </div>
              <p class="muted">{t.scoring}</p>
            </div>
          )}
        </Match>
      </Switch>
      <Show when={sending()} keyed>
        {(sent) => {
          const title = untrack(() => `${name() ?? ''} - ${props.title}`);
          const link = Promise.resolve(location.origin + BASE + sent.link);
          return (
            <SendDialog
              heading={t.handIn}
              title={title}
              link={link}
              effect={t.handInEffect(name() ?? '', left(sent))}
              file={() =>
                Promise.resolve(
                  new File([sent.text], fileName(title, 'txt'), { type: 'text/plain' }),
                )
              }
              onClose={() => setSending(undefined)}
            />
          );
        }}
      </Show>
    </>
  );
}
