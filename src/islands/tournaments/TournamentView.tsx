import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  Show,
  untrack,
  type Accessor,
  type JSX,
} from 'solid-js';
import { stageWords } from '../../i18n/tournaments/stages';
import type { StageView, TournamentOverview } from '../../worker/tournaments/views/overview';
import { useFrame } from '../workspace/tool';
import {
  StageInViewContext,
  isPlain,
  TournamentContext,
  useTournament,
  type StageInView,
  type TournamentDoc,
} from './context';
import { useTournamentMenu } from './menu';
import { stageName } from './phrases';
import { RoundRobinView } from './round/RoundRobinView';
import { createSending } from './sending';
import { StagePrintView, StageScreen } from './stages/lazy-screens';
import { StageTabs } from './stages/StageTabs';
import { WhatNext } from './stages/WhatNext';
import { isTimetableOpen, TimetableMode } from './timetable/TimetableMode';
import { Toolbar } from './Toolbar';
import { ToolbarDialogs } from './ToolbarDialogs';
import styles from './TournamentView.module.css';

/** With more entrants than this, a stage opens on its first group. */
const MOST_IN_VIEW = 64;

/** Each choice stays within the stage, which an edit or an undo can shrink, and starts afresh with another. */
function createStageInView(stage: Accessor<StageView>): StageInView {
  const [round, setRound] = createSignal(0);
  const [asOf, setAsOf] = createSignal<number>();
  const [group, setGroup] = createSignal<number>();
  const id = createMemo(() => stage().id);
  createComputed(
    on(id, () => {
      setRound(stage().currentRound);
      setAsOf(undefined);
      setGroup(stage().entrants.length > MOST_IN_VIEW ? 0 : undefined);
    }),
  );
  const below = (limit: number, value: number | undefined): number | undefined =>
    value && Math.min(value, limit - 1);
  const groups = (): number => 1 + Math.max(...stage().entrants.map((entrant) => entrant.group));
  const shownRound = createMemo(() => below(stage().roundCount, round()) ?? 0);
  const shownAsOf = createMemo(() => below(stage().roundCount, asOf()));
  const shownGroup = createMemo(() => below(groups(), group()));
  return {
    stage,
    round: shownRound,
    asOf: shownAsOf,
    group: shownGroup,
    setRound,
    setAsOf,
    setGroup,
  };
}

function Stages(props: {
  readonly printing: 'timetable' | 'any' | undefined;
  readonly onBack: () => void;
}): JSX.Element {
  const { doc, overview } = useTournament();
  const [chosen, choose] = createSignal(untrack(overview).currentStage);
  const stage = createMemo(() => {
    const { stages } = overview();
    const found = stages.find(({ id }) => id === chosen()) ?? stages[0];
    if (!found) throw new Error('A tournament has a stage');
    return found;
  });
  const id = createMemo(() => stage().id);
  const inView = createStageInView(stage);
  useTournamentMenu(inView.asOf);
  const hasTabs = (): boolean => overview().stages.length > 1;

  const { inside } = useFrame();
  const isInsideOpen = createMemo(() => inside() !== undefined);
  createEffect(() => {
    const place = { stage: id(), round: inView.round(), group: inView.group() ?? 0 };
    if (isInsideOpen()) void doc.ask((service) => service.showing(place));
  });

  // The stage stays built behind the print view, so that coming back is quick.
  return (
    <StageInViewContext.Provider value={inView}>
      <div class={styles.event} hidden={props.printing !== undefined || isTimetableOpen()}>
        <Show when={!isPlain(overview())}>
          <div class={styles.top}>
            <Show when={hasTabs()}>
              <StageTabs label={stageWords.list} stage={id()} onChange={choose} />
            </Show>
            <Toolbar />
          </div>
        </Show>
        <div
          class={styles.stage}
          role={hasTabs() ? 'tabpanel' : undefined}
          aria-label={hasTabs() ? stageName(stage().label) : undefined}
        >
          <Show when={`${id()} ${stage().kind}`} keyed>
            {untrack(stage).kind === 'round-robin' ? <RoundRobinView /> : <StageScreen />}
          </Show>
        </div>
        <WhatNext onStage={choose} />
      </div>
      <ToolbarDialogs />
      <TimetableMode hidden={props.printing !== undefined} />
      <Show when={props.printing} keyed>
        {(sheet) => <StagePrintView isForTimetable={sheet === 'timetable'} onBack={props.onBack} />}
      </Show>
    </StageInViewContext.Provider>
  );
}

function Open(props: {
  readonly doc: TournamentDoc;
  readonly overview: Accessor<TournamentOverview>;
}): JSX.Element {
  const { doc, overview } = untrack(() => ({ ...props }));
  const { send, Asking } = createSending(doc);
  const [printing, setPrinting] = createSignal<'timetable' | 'any'>();
  let opener: Element | null = null;

  function print(sheet?: 'timetable'): void {
    opener = document.activeElement;
    setPrinting(sheet ?? 'any');
  }

  function back(): void {
    setPrinting(undefined);
    queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }

  return (
    <TournamentContext.Provider value={{ doc, overview, send, print }}>
      <Stages printing={printing()} onBack={back} />
      <Asking />
    </TournamentContext.Provider>
  );
}

export function TournamentView(props: { readonly doc: TournamentDoc }): JSX.Element {
  const loaded = untrack(() => props.doc).view((service) => service.overview());
  return <Show when={loaded()}>{(overview) => <Open doc={props.doc} overview={overview} />}</Show>;
}
