import { createEffect, For, Show, type Accessor, type JSX } from 'solid-js';
import { SIDES } from '../../../domain/tournaments/constants';
import { analysis } from '../../../i18n/tournaments/analysis';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { MatchView } from '../../../worker/tournaments/views/matches';
import type { StageView } from '../../../worker/tournaments/views/overview';
import type { ListKind, Printed } from '../../../worker/tournaments/views/sheets';
import { BracketPicture } from '../bracket/BracketPicture';
import { isBracket, isPlain, useStageInView, useTournament } from '../context';
import { bookingText, joined, matchCaption, refereeText, sideText, stageName } from '../phrases';
import { FinalPlaces } from '../stages/WhatNext';
import { StandingsTable } from '../standings/StandingsTable';
import { subtitle, type TableStage } from '../standings/table-layout';
import { createGradual } from './gradual';
import styles from './PrintView.module.css';
import { MatchLine, partsOf, RoundSheet } from './RoundSheet';

const words = analysis.print;

/** Sixteen entrants fit a page in type that can be read across a hall's notice board. */
const COLUMNS_ON_A_PAGE = 4;

export interface SheetProps {
  readonly blank: boolean;
  /** For a sheet that comes in parts: where this one starts, and the way to say how many there are. */
  readonly first: number;
  readonly onParts: (parts: Printed<unknown> | undefined) => void;
}

export function SheetHeader(props: {
  readonly heading?: string;
  readonly detail?: string | false;
}): JSX.Element {
  const { doc } = useTournament();
  return (
    <header>
      <h2>{props.heading ?? doc.status().title}</h2>
      <p>{joined(props.heading !== undefined && doc.status().title, props.detail)}</p>
    </header>
  );
}

function createBundles<Bundle extends { readonly matches: readonly MatchView[] }>(
  printed: Accessor<Printed<Bundle> | undefined>,
  onParts: SheetProps['onParts'],
): Accessor<readonly Bundle[]> {
  createEffect(() => onParts(printed()));
  return createGradual(
    () => printed()?.bundles,
    ({ matches }) => matches.length + 1,
  );
}

export function Schedule(props: SheetProps): JSX.Element {
  const printed = useTournament().doc.view((service) => service.printedRounds(props.first));
  const rounds = createBundles(printed, (parts) => props.onParts(parts));
  return (
    <article>
      <SheetHeader detail={words.schedule} />
      <div class={styles.rounds}>
        <For each={rounds()}>{(round) => <RoundSheet round={round} blank={props.blank} />}</For>
      </div>
    </article>
  );
}

export function Round(props: SheetProps): JSX.Element {
  const inView = useStageInView();
  const round = useTournament().doc.view((service) =>
    service.round(inView.stage().id, inView.round()),
  );
  return (
    <article>
      <SheetHeader />
      <div class={styles.rounds}>
        <Show when={round()}>{(shown) => <RoundSheet round={shown()} blank={props.blank} />}</Show>
      </div>
    </article>
  );
}

function StageTables(props: { readonly stage: TableStage }): JSX.Element {
  const { doc, overview } = useTournament();
  const inView = useStageInView();
  const asOf = (): number | undefined =>
    inView.stage().id === props.stage.id ? inView.asOf() : undefined;
  const tables = createGradual(
    doc.view((service) => service.tables(props.stage.id, asOf())),
    ({ rows }) => rows.length,
  );
  return (
    <article>
      <SheetHeader
        detail={joined(
          overview().stages.length > 1 && stageName(props.stage.label),
          subtitle(props.stage, asOf()),
        )}
      />
      <For each={tables()}>{(table) => <StandingsTable stage={props.stage} table={table} />}</For>
    </article>
  );
}

/** Every table, and the final places of an event that is more than one table. */
export function Tables(): JSX.Element {
  const { overview } = useTournament();
  return (
    <>
      <Show when={overview().finalPlaces && !isPlain(overview())}>
        <article>
          <SheetHeader detail={stageWords.finalPlaces} />
          <FinalPlaces />
        </article>
      </Show>
      <For each={overview().stages.filter((stage) => stage.kind === 'round-robin')}>
        {(stage) => <StageTables stage={stage} />}
      </For>
    </>
  );
}

function StageBracket(props: { readonly stage: StageView; readonly blank: boolean }): JSX.Element {
  const { doc, overview } = useTournament();
  const columns = (): number =>
    COLUMNS_ON_A_PAGE - Number(props.stage.kind === 'knockout' && props.stage.legs === 2);
  const trees = createGradual(
    doc.view((service) => service.bracket(props.stage.id, columns())),
    ({ nodes }) => 2 * nodes.length,
  );
  return (
    <article class={styles.bracket} style={{ '--columns': trees()[0]?.columns }}>
      <SheetHeader detail={overview().stages.length > 1 && stageName(props.stage.label)} />
      <For each={trees()}>{(tree) => <BracketPicture tree={tree} blank={props.blank} />}</For>
    </article>
  );
}

export function Brackets(props: SheetProps): JSX.Element {
  const { overview } = useTournament();
  return (
    <For each={overview().stages.filter(isBracket)}>
      {(stage) => <StageBracket stage={stage} blank={props.blank} />}
    </For>
  );
}

/** For the referee to fill in and bring back: a box for each side, in each set. */
function Slip(props: { readonly match: MatchView }): JSX.Element {
  const { doc, overview } = useTournament();
  function boxes(): unknown[] {
    const rules = overview().stages.find(({ id }) => id === props.match.stage)?.rules;
    return Array.from({ length: rules?.results === 'sets' ? rules.bestOf : 1 });
  }
  return (
    <section class={styles.slip}>
      <small>{doc.status().title}</small>
      <h2>{matchCaption(overview(), props.match)}</h2>
      <small>{joined(bookingText(props.match), refereeText(overview(), props.match))}</small>
      <For each={SIDES}>
        {(side) => (
          <div>
            <span data-known={props.match[side].name !== undefined}>
              {sideText(props.match[side])}
            </span>
            <For each={boxes()}>{() => <b />}</For>
          </div>
        )}
      </For>
      <p>{words.signed}</p>
    </section>
  );
}

/** A page for each court, for each participant, or for every few score slips. */
export function Lists(props: SheetProps & { readonly kind: ListKind }): JSX.Element {
  const { doc, overview } = useTournament();
  const printed = doc.view((service) => service.printedLists(props.kind, props.first));
  const lists = createBundles(printed, (parts) => props.onParts(parts));
  return (
    <For
      each={lists()}
      fallback={printed() && <p class={styles.nothing}>{words.nothing[props.kind]}</p>}
    >
      {({ name, matches }) => (
        <Show
          when={name}
          fallback={
            <article class={styles.slips}>
              <For each={matches}>{(match) => <Slip match={match} />}</For>
            </article>
          }
        >
          <article>
            <SheetHeader
              heading={name}
              detail={bookingText({ date: partsOf(matches[0], matches, true).date })}
            />
            <For each={matches}>
              {(match) => (
                <div class={styles.entry}>
                  <p>
                    <b>
                      {bookingText({
                        ...match,
                        date: partsOf(match, matches, false).date,
                        place: props.kind === 'courts' ? undefined : match.place,
                      })}
                    </b>
                    {matchCaption(overview(), match)}
                  </p>
                  <MatchLine
                    match={match}
                    blank={props.blank}
                    note={refereeText(overview(), match)}
                  />
                </div>
              )}
            </For>
          </article>
        </Show>
      )}
    </For>
  );
}
