import { createMemo, createSignal, Show, untrack, type JSX, type ParentProps } from 'solid-js';
import type { Prospect } from '../../../domain/tournaments/race/prospect';
import { t } from '../../../i18n/tournaments/board';
import { analysis } from '../../../i18n/tournaments/analysis';
import type { RaceStanding } from '../../../worker/tournaments/views/tables';
import { Button } from '../../ui/Button';
import { Select, type Option } from '../../ui/Select';
import { useStageInView, useStage, useTournament } from '../context';
import { MissingFixtures } from '../stages/MissingFixtures';
import { Needs, THROUGH } from './Needs';
import { runnerName, Runners } from './Runners';
import { ScenarioDialog, type ProspectWithScenario } from './ScenarioDialog';
import { createSearch } from './search';
import panel from './StandingsPanel.module.css';

const words = analysis.race;

function Title(props: { readonly view: RaceStanding }): JSX.Element {
  const stage = useStage('round-robin');
  const [shown, setShown] = createSignal<number>();
  const search = createSearch<Prospect>(
    () => props.view.race,
    (worker, runner, milliseconds) => worker.prospect(runner, milliseconds),
    (prospect) =>
      prospect.status === 'alive-level' ? prospect.atBest : prospect.status !== 'undecided',
  );

  function statusOf(runner: number): { code: string; text: string } | undefined {
    const code = search.answers()[runner]?.status;
    return (
      code && {
        code,
        text: { ...words.status, ...(props.view.race.remaining.length === 0 && words.ended) }[code],
      }
    );
  }
  function hopeOf(runner: number): ProspectWithScenario | undefined {
    const prospect = search.answers()[runner];
    return prospect && 'scenario' in prospect ? prospect : undefined;
  }

  return (
    <>
      <Runners
        view={props.view}
        search={search}
        lead={props.view.race.remaining.length > 0 ? words.lead[stage().rules.rankBy] : words.over}
        statusOf={statusOf}
        detail={(runner) => (
          <Show when={hopeOf(runner)}>
            <Button
              variant="quiet"
              aria-label={words.howFor(runnerName(props.view, runner))}
              onClick={() => setShown(runner)}
            >
              {words.how}
            </Button>
          </Show>
        )}
      />
      <Show when={hopeOf(shown() ?? -1)}>
        {(prospect) => (
          <ScenarioDialog
            view={props.view}
            runner={shown() ?? 0}
            prospect={prospect()}
            onClose={() => setShown(undefined)}
          />
        )}
      </Show>
    </>
  );
}

/** The title race, or what each needs to reach some places: at first, those that go through. */
export default function RaceView(props: ParentProps): JSX.Element {
  const { doc } = useTournament();
  const { group } = useStageInView();
  const stage = useStage('round-robin');
  const { id } = untrack(stage);
  const view = doc.view((service) => service.race(id, group() ?? 0));
  const [chosen, choose] = createSignal<number>();

  /** 0 is the title race, whose search needs matches that can be drawn. */
  const aims = createMemo((): Option<number>[] => [
    ...(view()?.race.hasDraws && !stage().leadsOn ? [{ value: 0, label: t.views.race }] : []),
    ...(view()?.pool ? [{ value: THROUGH, label: analysis.needs.through }] : []),
    ...(view()?.race.runners ?? [])
      .slice(1)
      .map((_, at) => ({ value: at + 1, label: analysis.needs.places(at + 1) })),
  ]);
  const aim = createMemo(
    () =>
      (
        aims().find(
          ({ value }) => value === (chosen() ?? (view()?.pool ? THROUGH : view()?.places)),
        ) ?? aims()[0]
      )?.value ?? 1,
  );

  return (
    <Show when={view()}>
      {(shown) => (
        <>
          <div class={panel.controls}>
            {props.children}
            <label class="row">
              {!stage().leadsOn && t.views.needs}
              <Select label={t.views.needs} options={aims()} value={aim()} onChange={choose} />
            </label>
          </div>
          <Show when={stage().missingFixtures === 0} fallback={<MissingFixtures />}>
            <Show when={aim()} keyed fallback={<Title view={shown()} />}>
              {(places) => <Needs view={shown()} places={places} />}
            </Show>
          </Show>
        </>
      )}
    </Show>
  );
}
