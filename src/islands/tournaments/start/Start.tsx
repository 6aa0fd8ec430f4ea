import { Sparkles, Trophy } from 'lucide';
import { createMemo, Index, Show, type JSX } from 'solid-js';
import {
  BEST_OF,
  leagueReason,
  scoringOf,
  type Scoring,
  type Sport,
} from '../../../domain/tournaments/constants';
import type { StagePlan } from '../../../domain/tournaments/stages/stage';
import { t } from '../../../i18n/tournaments/board';
import { shapeWords } from '../../../i18n/tournaments/shapes';
import { createDocument } from '../../library/opening';
import Recent from '../../library/Recent';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { numberOptions } from '../../ui/Select';
import { Check, ChoiceField, optionsOf, SelectField } from '../choices';
import { QualifyingFields, type Qualifying } from '../stages/qualifying';
import { StageOptions } from '../stages/StageOptions';
import { takeNamesToReuse } from './again';
import { courtsFor, MINUTES_A_TURN } from './estimate';
import { EXAMPLE } from './example';
import { NamesBox } from './NamesBox';
import { createPreview } from './preview';
import { ShapeChoice } from './ShapeChoice';
import { SHAPE_IDS, SHAPES, type PlanChanges, type ShapeId } from './shapes';
import styles from './Start.module.css';

interface Values extends Qualifying, Pick<Scoring, 'bestOf'> {
  readonly names: string;
  readonly title: string;
  readonly shape: ShapeId;
  /** Null until it is chosen: groups then keep scores, which break their ties, and nothing else does. */
  readonly scores: boolean | null;
  readonly counted: Sport | 'goals';
  readonly changes: PlanChanges;
}

const BLANK: Values = {
  names: '',
  title: '',
  shape: 'league',
  scores: null,
  counted: 'goals',
  bestOf: 3,
  top: 2,
  best: 0,
  changes: {},
};
const COUNTED = optionsOf({ goals: shapeWords.goals, ...shapeWords.sports });

export default function Start(): JSX.Element {
  const form = createForm({ key: 'new event', saved: () => BLANK, isCommand: true, save: create });
  const { values, set } = form;
  const reused = takeNamesToReuse();
  if (reused) set({ names: reused });
  const takesScores = (): boolean => !SHAPES[values().shape].hasOnlyOutcomes;
  const keepsScores = (): boolean =>
    takesScores() && (values().scores ?? values().shape === 'groups');

  function scoring(): Scoring {
    const { counted, bestOf } = values();
    if (!keepsScores()) return scoringOf('outcomes');
    return counted === 'goals'
      ? scoringOf('scores')
      : { ...scoringOf('sets'), sport: counted, bestOf };
  }
  const plansOf = (shape: ShapeId, count: number): StagePlan[] =>
    SHAPES[shape].plans({ ...values(), count, scoring: scoring() });
  const preview = createPreview((count) => [
    values().names,
    [],
    SHAPE_IDS.map((shape) => plansOf(shape, count)),
    courtsFor(count),
  ]);
  const count = (): number => preview.latest().entries.length;
  const plans = createMemo(() => plansOf(values().shape, count()));
  const size = createMemo(() => preview.latest().sizes[SHAPE_IDS.indexOf(values().shape)]);

  async function create(): Promise<boolean> {
    const { names, title, shape } = values();
    const isPlain = shape === 'league' && scoring().results !== 'sets';
    // How many groups are usual depends on the count.
    if (!isPlain) await preview.settled();
    const seed = { names, scores: keepsScores(), ...(!isPlain && { stages: plans() }) };
    return createDocument('tournaments', title.trim() || t.start.defaultTitle, seed);
  }

  function sizeText(): string | undefined {
    const known = size();
    const say = SHAPES[values().shape].hasBoards ? shapeWords.sizeOnBoards : t.names.size;
    return known?.ok ? say(known.value.rounds, known.value.matches) : undefined;
  }

  function rulesText(): string {
    const known = size();
    if (known && !known.ok)
      return 'limit' in known.problem
        ? t.names.tooMany(known.problem.limit)
        : shapeWords.impossible;
    if (values().shape !== 'league') return SHAPES[values().shape].hint ?? shapeWords.seeding;
    const reason = leagueReason(count(), keepsScores());
    return reason ? t.names.league[reason] : t.names.classic;
  }

  function change({ kind }: StagePlan, changed: Partial<StagePlan>): void {
    const { changes } = values();
    set({ changes: { ...changes, [kind]: { ...changes[kind], ...changed } } });
  }
  const groupsOf = (plan: StagePlan | undefined): number =>
    plan?.kind === 'round-robin' ? plan.groups : 1;

  return (
    <div class={styles.start}>
      <Form form={form} class={styles.form}>
        <header>
          <h2>{t.start.heading}</h2>
          <p>{t.start.lead}</p>
        </header>
        <NamesBox
          value={values().names}
          onInput={(names) => set({ names })}
          entries={preview.latest().entries}
          isPending={preview.isPending()}
          size={sizeText()}
          rules={rulesText()}
        />
        <div class={styles.shape}>
          <ShapeChoice
            value={values().shape}
            onChange={(shape) => set({ shape })}
            preview={preview.latest()}
          />
          <p class={styles.hint}>{count() > 1 && shapeWords.supposing(MINUTES_A_TURN)}</p>
          <Show when={values().shape !== 'league'}>
            <div class={styles.fields}>
              <Index each={plans()}>
                {(plan) => (
                  <>
                    <Show when={plan().feed}>
                      <QualifyingFields
                        groups={groupsOf(plans()[0])}
                        value={values()}
                        onChange={set}
                      />
                    </Show>
                    <StageOptions plan={plan()} onChange={(changed) => change(plan(), changed)} />
                  </>
                )}
              </Index>
            </div>
          </Show>
        </div>
        <div class={styles.finish}>
          <div class={styles.options}>
            <TextField
              form={form}
              name="title"
              label={t.start.title}
              placeholder={t.start.defaultTitle}
            />
            <Show when={takesScores()}>
              <Check
                label={t.start.scores}
                value={keepsScores()}
                onChange={(scores) => set({ scores })}
              />
            </Show>
          </div>
          <Show when={keepsScores()}>
            <div class={styles.fields}>
              <SelectField
                label={shapeWords.scoring}
                options={COUNTED}
                value={values().counted}
                onChange={(counted) => set({ counted })}
              />
              <Show when={values().counted !== 'goals'}>
                <ChoiceField
                  label={shapeWords.bestOf}
                  options={numberOptions(BEST_OF)}
                  value={values().bestOf}
                  onChange={(bestOf) => set({ bestOf })}
                />
              </Show>
            </div>
          </Show>
        </div>
        <div class={`row ${styles.actions ?? ''}`}>
          <Button type="submit" variant="primary" icon={Trophy}>
            {t.start.create}
          </Button>
          <Button
            variant="quiet"
            icon={Sparkles}
            onClick={() => void createDocument('tournaments', EXAMPLE.title, EXAMPLE.seed)}
          >
            {t.start.example}
          </Button>
        </div>
      </Form>
      <Recent kind="tournaments" />
    </div>
  );
}
