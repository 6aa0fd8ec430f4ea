import { Copy } from 'lucide';
import { createSignal, Index, Show, untrack, type JSX } from 'solid-js';
import type { AssignmentPlan } from '../../../domain/workbench/assignment/schema';
import { DIFFICULTIES, PRACTICE_LIMITS } from '../../../domain/workbench/practice/constants';
import { language } from '../../../i18n/language';
import { t } from '../../../i18n/workbench/assignment';
import { t as bench } from '../../../i18n/workbench/bench';
import type { TopicRow } from '../../../worker/workbench/assignment-service';
import { Button } from '../../ui/Button';
import { InlineNumber } from '../../ui/form/inline';
import { numberOptions, Select } from '../../ui/Select';
import { SetupFields } from '../SetupFields';
import styles from './Assignments.module.css';
import { edit, type AssignmentDoc } from './commands';

/** One structure's topics and conventions at a time. */
export default function PlanEditor(props: {
  readonly doc: AssignmentDoc;
  readonly plan: AssignmentPlan;
}): JSX.Element {
  const doc = untrack(() => props.doc);
  const [structure, setStructure] = createSignal(
    untrack(() => props.plan.topics[0]?.structure ?? 'bst'),
  );
  const view = doc.view((service) => service.planView(structure(), language));

  function setTopic(
    { structure: own, name }: TopicRow,
    change: Partial<Pick<TopicRow, 'level' | 'count'>>,
  ): Promise<boolean> {
    return edit(doc, (service) => service.setTopic(own, name, change));
  }

  async function changeCopy(): Promise<void> {
    const like = props.plan;
    const { createDocument } = await import('../../library/opening');
    await createDocument('assignments', t.copyOf(doc.status().title), { like });
  }

  return (
    <Show when={view()}>
      {(shown) => (
        <>
          <Show when={shown().isGivenOut}>
            <p class="row">
              {t.givenOut}
              <Button icon={Copy} onClick={() => void changeCopy()}>
                {t.changeCopy}
              </Button>
            </p>
          </Show>
          <div class={styles.structures} role="group" aria-label={bench.structure}>
            <Index each={shown().structures}>
              {(each) => (
                <Button
                  variant="quiet"
                  aria-pressed={each().name === structure()}
                  onClick={() => setStructure(each().name)}
                >
                  {each().label} <b>{each().count || ''}</b>
                </Button>
              )}
            </Index>
          </div>
          <fieldset class={styles.columns} disabled={shown().isGivenOut}>
            <section class="card">
              <table class={styles.topics}>
                <caption>{shown().setup.title}</caption>
                <thead>
                  <tr>
                    <th scope="col">{t.columns.topic}</th>
                    <th scope="col">{t.columns.level}</th>
                    <th scope="col">{t.columns.count}</th>
                  </tr>
                </thead>
                <tbody>
                  <Index each={shown().topics}>
                    {(topic) => (
                      <tr>
                        <th scope="row">
                          {topic().label}
                          <Show when={topic().instead.length > 0}>
                            <small>{t.instead(topic().instead.join(' · '))}</small>
                          </Show>
                        </th>
                        <td>
                          <Select
                            label={t.levelOf(topic().label)}
                            options={numberOptions(DIFFICULTIES)}
                            value={topic().level}
                            onChange={(level) => setTopic(topic(), { level })}
                          />
                        </td>
                        <td>
                          <InlineNumber
                            label={t.howMany(topic().label)}
                            draftKey={`count ${topic().structure} ${topic().name}`}
                            value={topic().count}
                            min={0}
                            max={PRACTICE_LIMITS.exercises}
                            optional
                            onSave={(count = 0) => setTopic(topic(), { count })}
                          />
                        </td>
                      </tr>
                    )}
                  </Index>
                </tbody>
              </table>
            </section>
            <section class="card stack" aria-label={bench.conventions}>
              <h2>{bench.conventions}</h2>
              <SetupFields
                setup={shown().setup}
                draftKey={shown().setup.structure}
                onPreset={(book) =>
                  edit(doc, (service) => service.choosePreset(shown().setup.structure, book))
                }
                onSet={(name, value) =>
                  edit(doc, (service) =>
                    service.setConvention(shown().setup.structure, name, value),
                  )
                }
              />
            </section>
          </fieldset>
          <p>
            <b>{t.total(shown().total)}</b>
          </p>
          <p class="muted">{t.forPractice}</p>
        </>
      )}
    </Show>
  );
}
