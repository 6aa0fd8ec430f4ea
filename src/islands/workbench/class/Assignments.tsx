import { UserCog, Users } from 'lucide';
import { createMemo, createSignal, lazy, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/workbench/assignment';
import { t as practice } from '../../../i18n/workbench/practice';
import { useHandIns } from '../../library/hand-ins';
import { Button } from '../../ui/Button';
import { fileName } from '../../ui/files';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/toasts';
import { linkTo } from '../../workspace/sending';
import { useMenuItems } from '../../workspace/tool';
import { Workspace } from '../../workspace/Workspace';
import styles from './Assignments.module.css';
import { edit, type AssignmentDoc } from './commands';

const Marks = lazy(() => import('./Marks'));
const PlanEditor = lazy(() => import('./PlanEditor'));
const SendDialog = lazy(() => import('../../ui/SendDialog'));
const StudentView = lazy(() => import('./StudentView'));
const Worksheets = lazy(() => import('./Worksheets'));

const VIEWS = ['plan', 'marks', 'sheets', 'student'] as const;

export default function Assignments(): JSX.Element {
  const blank = { title: practice.assignmentTitle, seed: {} };
  return (
    <Workspace kind="assignments" help={{ tips: t.tips }} start={blank} example={() => blank}>
      {(doc) => <AssignmentView doc={doc} />}
    </Workspace>
  );
}

function AssignmentView(props: { readonly doc: AssignmentDoc }): JSX.Element {
  const doc = untrack(() => props.doc);
  const assignment = doc.view((service) => service.assignment());
  const plan = createMemo(() => assignment()?.plan, undefined, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const [chosen, setChosen] = createSignal<(typeof VIEWS)[number]>();
  const [link, setLink] = createSignal<Promise<string>>();
  const [unopened, setUnopened] = createSignal<readonly string[]>([]);
  const isTeacher = (): boolean => plan()?.holder === 'teacher';
  /** It opens on the marks once there are some. */
  const first = createMemo<(typeof VIEWS)[number] | undefined>(
    (known) => known ?? (assignment() && (assignment()?.handIns.length ? 'marks' : 'plan')),
  );
  const view = (): (typeof VIEWS)[number] | undefined =>
    isTeacher() ? (chosen() ?? first()) : 'student';

  useHandIns(
    () => doc.status().id,
    (handIns, refusals) =>
      void edit(
        doc,
        (service) => service.collect(handIns),
        (added) => {
          setChosen('marks');
          setUnopened([...new Set([...unopened(), ...refusals.map(({ text }) => text)])]);
          notify(t.collected(added, handIns.length - added));
        },
      ),
  );

  useMenuItems(() =>
    isTeacher()
      ? []
      : [
          {
            label: t.asTeacher,
            icon: UserCog,
            run: () => edit(doc, (service) => service.takeAsTeacher()),
          },
        ],
  );

  function share(): void {
    void edit(doc, (service) => service.markShared());
    void setLink(linkTo(doc));
  }

  async function studentsFile(): Promise<File> {
    const text = await doc.ask((service) => service.studentsFile());
    return new File([text], fileName(t.studentsFile(doc.status().title), 'txt'), {
      type: 'text/plain',
    });
  }

  return (
    <div class={styles.root}>
      <div class={styles.page}>
        <Show when={isTeacher()}>
          <div class="row spread screen-only">
            <Segmented
              class={styles.views}
              label={t.view}
              value={view()}
              options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
              onChange={setChosen}
            />
            <Button
              variant="primary"
              icon={Users}
              disabled={!plan()?.topics.length}
              onClick={share}
            >
              {t.share}
            </Button>
          </div>
        </Show>
        <Show when={plan()}>
          {(shown) => (
            <Switch>
              <Match when={view() === 'plan'}>
                <PlanEditor doc={doc} plan={shown()} />
              </Match>
              <Match when={view() === 'marks' && assignment()}>
                {(all) => <Marks doc={doc} assignment={all()} unopened={unopened()} />}
              </Match>
              <Match when={view() === 'sheets'}>
                <Worksheets title={doc.status().title} plan={shown()} />
              </Match>
              <Match when={view() === 'student' && shown()} keyed>
                {(current) => <StudentView title={doc.status().title} plan={current} />}
              </Match>
            </Switch>
          )}
        </Show>
      </div>
      <Show when={link()} keyed>
        {(making) => (
          <SendDialog
            heading={t.share}
            title={doc.status().title}
            link={making}
            effect={t.shareEffect}
            file={studentsFile}
            onClose={() => setLink(undefined)}
          />
        )}
      </Show>
    </div>
  );
}
