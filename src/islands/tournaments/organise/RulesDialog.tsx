import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { MAX_LEGS, TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import type { Settings } from '../../../domain/tournaments/tournament';
import { t } from '../../../i18n/tournaments';
import { organising } from '../../../i18n/tournaments/organising';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { useTournament } from '../context';
import { Field, Form } from './Form';
import styles from './organise.module.css';
import { TieBreakList } from './TieBreakList';

const words = organising.rules;

const LEGS = Array.from({ length: MAX_LEGS }, (_, index) => ({
  value: index + 1,
  label: `${index + 1}`,
}));
const RESULTS = [
  { value: true, label: words.scores },
  { value: false, label: words.outcomes },
];
const RANKINGS = [
  { value: 'points', label: words.points },
  { value: 'points-per-match', label: words.pointsPerMatch },
] as const;
const POINT_PRESETS = [
  { label: words.pointPresets.football, points: { win: 3, draw: 1, loss: 0 } },
  { label: words.pointPresets.chess, points: { win: 1, draw: 0.5, loss: 0 } },
];

function Choice<Value>(props: Parameters<typeof Segmented<Value>>[0]): JSX.Element {
  return (
    <div class="field">
      <span class={styles.label} aria-hidden="true">
        {props.label}
      </span>
      <Segmented {...props} />
    </div>
  );
}

export default function RulesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { doc, overview, send } = useTournament();
  const initial = untrack(overview);
  const hasRegularLegs = doc.view((service) => service.hasRegularLegs());
  const [legs, setLegs] = createSignal(initial.legs);
  const [settings, setSettings] = createSignal(initial.settings);
  /** Only a preset writes into the point boxes: following each keystroke would eat "0.". */
  const [shownPoints, setShownPoints] = createSignal(initial.settings.points, { equals: false });
  const change = (part: Partial<Settings>): void => void setSettings({ ...settings(), ...part });

  async function save(): Promise<void> {
    const [chosen, chosenLegs] = [settings(), legs()];
    if (await send((service) => service.configure(chosen, chosenLegs))) props.onClose();
  }

  return (
    <Dialog wide title={t.actions.rules} onClose={props.onClose}>
      <Form action={organising.save} onSubmit={save}>
        <div class={styles.halves}>
          <div class={styles.form}>
            <Choice
              label={words.results}
              options={RESULTS}
              value={settings().scores}
              onChange={(scores) => change({ scores })}
            />
            <Show when={hasRegularLegs() !== false}>
              <Choice label={words.legs} options={LEGS} value={legs()} onChange={setLegs} />
            </Show>
            <fieldset>
              <legend>{words.points}</legend>
              <Show when={{ ...shownPoints() }} keyed>
                {(points) => (
                  <div class={styles.thirds}>
                    <For each={['win', 'draw', 'loss'] as const}>
                      {(result) => (
                        <Field
                          label={words[result]}
                          type="number"
                          required
                          min={0}
                          max={TOURNAMENT_LIMITS.points}
                          step="any"
                          value={points[result]}
                          onValue={(value) =>
                            change({ points: { ...settings().points, [result]: Number(value) } })
                          }
                        />
                      )}
                    </For>
                  </div>
                )}
              </Show>
              <div class="row">
                <For each={POINT_PRESETS}>
                  {({ label, points }) => (
                    <Button onClick={() => change({ points: setShownPoints(points) })}>
                      {label}
                    </Button>
                  )}
                </For>
              </div>
            </fieldset>
            <Choice
              label={words.rankBy}
              options={RANKINGS}
              value={settings().rankBy}
              onChange={(rankBy) => change({ rankBy })}
            />
            <Show when={settings().scores}>
              <Field
                label={words.forfeitScore}
                type="number"
                required
                min={0}
                max={TOURNAMENT_LIMITS.score}
                value={untrack(settings).forfeitScore}
                onValue={(value) => change({ forfeitScore: Number(value) })}
              />
            </Show>
          </div>
          <TieBreakList
            value={settings().tieBreaks}
            scores={settings().scores}
            onChange={(tieBreaks) => change({ tieBreaks })}
          />
        </div>
      </Form>
    </Dialog>
  );
}
