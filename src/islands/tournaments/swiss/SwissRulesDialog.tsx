import { For, Show, untrack, type JSX } from 'solid-js';
import {
  REPORT_FIELDS,
  suggestedRounds,
  SWISS_LIMITS,
  SWISS_TIE_BREAKS,
} from '../../../domain/tournaments/stages/swiss/constants';
import type { SwissEdit } from '../../../domain/tournaments/stages/swiss/player-commands';
import { t as board } from '../../../i18n/tournaments/board';
import { organising as shared } from '../../../i18n/tournaments/organising';
import { t } from '../../../i18n/tournaments/swiss/board';
import { organising } from '../../../i18n/tournaments/swiss/organising';
import { Dialog } from '../../ui/Dialog';
import { CheckField, NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { ChoiceField, optionsOf } from '../choices';
import { useStage, useTournament } from '../context';
import styles from '../organise/organise.module.css';
import { PointsFields } from '../organise/PointsFields';
import { OrderedChecks } from '../organise/TieBreakList';
import { stageName } from '../phrases';

const words = organising.rules;

export default function SwissRulesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { overview, send } = useTournament();
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const form = createForm({
    key: `swiss rules ${id}`,
    saved(): Required<Omit<SwissEdit, 'startOrder' | 'rounds' | 'name'>> & {
      rounds: number;
      name: string;
    } {
      const {
        roundCount: rounds,
        name = '',
        firstColour,
        showsColours,
        tieBreaks,
        clubsApart,
        points,
        report,
      } = stage();
      const { city = '', firstDay = '', lastDay = '', arbiter = '' } = report;
      return {
        rounds,
        name,
        firstColour,
        showsColours,
        tieBreaks,
        clubsApart,
        ...points,
        city,
        firstDay,
        lastDay,
        arbiter,
      };
    },
    labels: { tieBreaks: shared.rules.tieBreaks, firstColour: words.firstColour },
    save: (changes) => send(({ swiss }, isConfirmed) => swiss.configure(id, changes, isConfirmed)),
    onDone: () => props.onClose(),
  });
  const { values, set } = form;

  return (
    <Dialog wide title={board.actions.rules} onClose={props.onClose}>
      <Form form={form} class={styles.form} action={shared.save}>
        <div class={styles.halves}>
          <div class={styles.form}>
            <NumberField
              form={form}
              name="rounds"
              label={words.rounds}
              min={1}
              max={SWISS_LIMITS.rounds}
            />
            <p class={styles.hint}>
              {words.suggested(suggestedRounds(stage().entrants.length), stage().entrants.length)}
            </p>
            <PointsFields form={form} />
            <CheckField form={form} name="showsColours" label={words.showsColours} />
            <Show when={values().showsColours}>
              <ChoiceField
                label={words.firstColour}
                options={optionsOf(t.pairings.sides)}
                value={values().firstColour}
                onChange={(firstColour) => set({ firstColour })}
              />
            </Show>
            <NumberField
              form={form}
              name="clubsApart"
              label={words.clubsApart}
              min={0}
              max={SWISS_LIMITS.rounds}
            />
            <p class={styles.hint}>{words.clubsHint}</p>
          </div>
          <div class={styles.form}>
            <fieldset>
              <legend>{shared.rules.tieBreaks}</legend>
              <OrderedChecks
                items={SWISS_TIE_BREAKS}
                nameOf={(tieBreak) => t.tieBreaks[tieBreak][1]}
                value={values().tieBreaks}
                onChange={(tieBreaks) => set({ tieBreaks })}
              />
            </fieldset>
            <Show when={overview().stages.length > 1}>
              <TextField
                form={form}
                name="name"
                label={shared.rules.name}
                placeholder={stageName({ ...stage().label, name: undefined })}
              />
            </Show>
            <details>
              <summary>{words.report}</summary>
              <div class={styles.fields}>
                <For each={REPORT_FIELDS}>
                  {(field) => (
                    <TextField
                      form={form}
                      name={field}
                      label={words[field]}
                      placeholder={field.endsWith('Day') ? words.dateExample : ''}
                    />
                  )}
                </For>
              </div>
            </details>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
