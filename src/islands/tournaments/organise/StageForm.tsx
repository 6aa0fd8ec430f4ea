import { Show, untrack, type JSX } from 'solid-js';
import { scoringOf, TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import type { StageKind, StagePlan } from '../../../domain/tournaments/stages/stage';
import { shapeWords } from '../../../i18n/tournaments/shapes';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { StageView } from '../../../worker/tournaments/views/overview';
import { TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { optionsOf, SelectField } from '../choices';
import { isBracket, useTournament } from '../context';
import { stageName } from '../phrases';
import { CountField } from '../stages/CountField';
import { QualifyingFields, lastRank, type Qualifying } from '../stages/qualifying';
import { SCREENS } from '../stages/registry';
import { StageOptions } from '../stages/StageOptions';
import styles from './organise.module.css';

const words = shapeWords.format;

interface Values extends Qualifying {
  readonly plan: StagePlan;
  readonly name: string;
  /** The id of the stage that feeds it, or null for everyone. */
  readonly source: number | null;
  /** How many of that stage's best go elsewhere, as to the cup when this is the plate. */
  readonly skipped: number;
}

function sizesOf({ entrants }: StageView): number[] {
  const sizes: number[] = [];
  for (const { group } of entrants) sizes[group] = (sizes[group] ?? 0) + 1;
  return sizes;
}

function qualifyingUpTo(last: number, sizes: readonly number[]): Qualifying {
  let top = 0;
  while (top < Math.max(...sizes) && lastRank({ top: top + 1, best: 0 }, sizes) <= last) top++;
  return { top, best: last - lastRank({ top, best: 0 }, sizes) };
}

/** A stage's own choices, without what its draw and its results have added. */
function planOf(stage: StageView): StagePlan {
  const usual = SCREENS[stage.kind].usualPlan(stage.rules, stage.entrants.length);
  const keys = [...Object.keys(usual), 'drawSeed'];
  return {
    ...usual,
    ...Object.fromEntries(Object.entries(stage).filter(([key]) => keys.includes(key))),
  };
}

/** Adds a stage, or draws one again. */
export function StageForm(props: {
  readonly stage: StageView | undefined;
  readonly onDone: () => void;
}): JSX.Element {
  const { overview, send } = useTournament();
  const own = untrack(() => props.stage);
  /** A bracket leaves most places shared, so it feeds nothing. */
  function sources(): StageView[] {
    const { stages } = overview();
    const earlier = own
      ? stages.slice(
          0,
          stages.findIndex(({ id }) => id === own.id),
        )
      : stages;
    return earlier.filter((stage) => !isBracket(stage));
  }

  /** The first to go on are the best two of each group, or four of a table. After that, all the rest. */
  function usualFeed(from: StageView | undefined): Omit<Values, 'plan' | 'name'> {
    if (!from) return { source: null, skipped: 0, top: 2, best: 0 };
    const sizes = sizesOf(from);
    const skipped = Math.max(
      0,
      ...overview().stages.map(({ id, feed }) =>
        feed?.stage === from.id && id !== own?.id ? feed.last : 0,
      ),
    );
    const last = Math.min(from.entrants.length, skipped ? Infinity : Math.max(4, 2 * sizes.length));
    return { source: from.id, skipped, ...qualifyingUpTo(last, sizes) };
  }

  const start = untrack((): Values => {
    if (!own) {
      const { results, sport, bestOf, forfeitScore } =
        overview().stages.at(-1)?.rules ?? scoringOf('scores');
      return {
        plan: SCREENS.knockout.usualPlan({ results, sport, bestOf, forfeitScore }, 0),
        name: '',
        ...usualFeed(sources().at(-1)),
      };
    }
    const from = overview().stages.find(({ id }) => id === own.feed?.stage);
    const feed = from &&
      own.feed && { skipped: own.feed.first - 1, ...qualifyingUpTo(own.feed.last, sizesOf(from)) };
    return { plan: planOf(own), name: own.name ?? '', ...usualFeed(from), ...feed };
  });

  const form = createForm({
    key: `stage ${own?.id ?? 'new'}`,
    isCommand: true,
    saved: () => start,
    save,
    onDone: () => props.onDone(),
  });
  const { values, set } = form;
  const sourceOf = (wanted: number | null): StageView | undefined =>
    overview().stages.find(({ id }) => id === wanted);

  function feedOf(chosen: Values): StagePlan['feed'] {
    const from = sourceOf(chosen.source);
    return (
      from && { stage: from.id, first: chosen.skipped + 1, last: lastRank(chosen, sizesOf(from)) }
    );
  }

  function save(_: unknown, chosen: Values): Promise<boolean> {
    const plan = { ...chosen.plan, name: chosen.name, feed: feedOf(chosen) };
    return send((service, isConfirmed) =>
      own ? service.redrawStage(own.id, plan, isConfirmed) : service.addStage(plan),
    );
  }

  function changeKind(kind: StageKind): void {
    const { results, sport, bestOf, forfeitScore } = values().plan.rules;
    const feed = feedOf(values());
    set({
      plan: SCREENS[kind].usualPlan(
        { results, sport, bestOf, forfeitScore },
        feed ? feed.last - feed.first + 1 : overview().participants.length,
      ),
    });
  }

  return (
    <Form
      form={form}
      class={styles.form}
      action={own ? words.redraw : words.add}
      onCancel={props.onDone}
    >
      <div class={styles.fields}>
        <SelectField
          label={words.kind}
          options={optionsOf(stageWords.kinds)}
          value={values().plan.kind}
          onChange={changeKind}
        />
        <TextField form={form} name="name" label={words.name} />
      </div>
      <Show when={sources().length > 0}>
        <SelectField
          label={words.source}
          options={[
            ...sources().map(({ id, label }) => ({
              value: id,
              label: words.placesIn(stageName(label)),
            })),
            { value: null, label: words.everyone },
          ]}
          value={values().source}
          onChange={(source) => set(usualFeed(sourceOf(source)))}
        />
      </Show>
      <Show when={sourceOf(values().source)}>
        {(from) => (
          <div class={styles.fields}>
            <QualifyingFields groups={sizesOf(from()).length} value={values()} onChange={set} />
            <CountField
              label={shapeWords.skipped}
              min={0}
              max={TOURNAMENT_LIMITS.participants}
              value={values().skipped}
              onChange={(skipped) => set({ skipped })}
            />
          </div>
        )}
      </Show>
      <div class={styles.options}>
        <StageOptions
          plan={values().plan}
          onChange={(changed) => set({ plan: { ...values().plan, ...changed } as StagePlan })}
        />
      </div>
    </Form>
  );
}
