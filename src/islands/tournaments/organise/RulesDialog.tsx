import { Show, untrack, type JSX } from 'solid-js';
import type { RulesEdit } from '../../../domain/tournaments/commands/stages';
import {
  BEST_OF,
  leagueRules,
  MAX_LEGS,
  tieBreakPresets,
  TOURNAMENT_LIMITS,
  type ResultKind,
} from '../../../domain/tournaments/constants';
import { t } from '../../../i18n/tournaments/board';
import { organising } from '../../../i18n/tournaments/organising';
import { shapeWords } from '../../../i18n/tournaments/shapes';
import { Dialog } from '../../ui/Dialog';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { numberOptions } from '../../ui/Select';
import { ChoiceField, optionsOf, SelectField } from '../choices';
import { isPlain, useStageInView, useTournament } from '../context';
import { joined, stageName } from '../phrases';
import styles from './organise.module.css';
import { PointsFields } from './PointsFields';
import { TieBreakList } from './TieBreakList';

const words = organising.rules;

const LEG_OPTIONS = numberOptions(Array.from({ length: MAX_LEGS }, (_, index) => index + 1));
const RESULTS = optionsOf({ scores: words.scores, sets: words.sets, outcomes: words.outcomes });
const RANKINGS = optionsOf({ points: words.points, 'points-per-match': words.pointsPerMatch });

export default function RulesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { doc, overview, send } = useTournament();
  const { stage } = useStageInView();
  const { id } = untrack(stage);
  // 0 where the pairs do not all meet equally often.
  const legs = doc.view(async (service) => (await service.legs(id)) ?? 0);
  const isTable = (): boolean => stage().kind === 'round-robin';

  const form = createForm({
    key: `rules ${id}`,
    saved(): Required<RulesEdit> {
      const { points, ...rules } = { ...leagueRules(stage().rules), ...stage().rules };
      return { ...rules, ...points, name: stage().name ?? '', legs: legs() ?? 0 };
    },
    labels: {
      results: words.results,
      legs: words.legs,
      rankBy: words.rankBy,
      tieBreaks: words.tieBreaks,
      sport: shapeWords.sport,
      bestOf: shapeWords.bestOf,
    },
    save: (changes) => send((service, isConfirmed) => service.configure(id, changes, isConfirmed)),
    onDone: () => props.onClose(),
  });
  const { values, set } = form;

  /** A preset of tie-breaks follows the kind of result, since sets have their own. */
  function keep(results: ResultKind): void {
    const before = tieBreakPresets(values().results);
    const preset = (['differenceFirst', 'headToHeadFirst'] as const).find(
      (each) => before[each].join() === values().tieBreaks.join(),
    );
    set({ results, ...(preset && isTable() && { tieBreaks: tieBreakPresets(results)[preset] }) });
  }

  return (
    <Show when={legs() !== undefined}>
      <Dialog
        wide={isTable()}
        title={joined(t.actions.rules, overview().stages.length > 1 && stageName(stage().label))}
        onClose={props.onClose}
      >
        <Form form={form} class={styles.form} action={organising.save}>
          <div class={styles.halves}>
            <div class={styles.form}>
              <ChoiceField
                label={words.results}
                options={RESULTS}
                value={values().results}
                onChange={keep}
              />
              <Show when={values().results === 'sets'}>
                <div class={styles.fields}>
                  <SelectField
                    label={shapeWords.sport}
                    options={optionsOf(shapeWords.sports)}
                    value={values().sport}
                    onChange={(sport) => set({ sport })}
                  />
                  <ChoiceField
                    label={shapeWords.bestOf}
                    options={numberOptions(BEST_OF)}
                    value={values().bestOf}
                    onChange={(bestOf) => set({ bestOf })}
                  />
                </div>
              </Show>
              <Show when={legs()}>
                <ChoiceField
                  label={words.legs}
                  options={LEG_OPTIONS}
                  value={values().legs}
                  onChange={(chosen) => set({ legs: chosen })}
                />
              </Show>
              <Show when={isTable()}>
                <PointsFields form={form} />
                <ChoiceField
                  label={words.rankBy}
                  options={RANKINGS}
                  value={values().rankBy}
                  onChange={(rankBy) => set({ rankBy })}
                />
              </Show>
              <Show when={values().results === 'scores'}>
                <NumberField
                  form={form}
                  name="forfeitScore"
                  label={words.forfeitScore}
                  min={0}
                  max={TOURNAMENT_LIMITS.score}
                />
              </Show>
              <Show when={!isPlain(overview())}>
                <TextField
                  form={form}
                  name="name"
                  label={words.name}
                  placeholder={stageName({ ...stage().label, name: undefined })}
                />
              </Show>
            </div>
            <Show when={isTable()}>
              <TieBreakList
                value={values().tieBreaks}
                results={values().results}
                onChange={(tieBreaks) => set({ tieBreaks })}
              />
            </Show>
          </div>
        </Form>
      </Dialog>
    </Show>
  );
}
