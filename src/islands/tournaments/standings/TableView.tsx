import { Scale } from 'lucide';
import {
  createMemo,
  createSignal,
  Index,
  lazy,
  Show,
  untrack,
  type JSX,
  type ParentProps,
} from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { roundOptions } from '../choices';
import { isPlain, useStageInView, useStage, useTournament } from '../context';
import { Champion } from '../stages/WhatNext';
import { Scroller } from './Scroller';
import { ShareTable } from './ShareTable';
import styles from './StandingsPanel.module.css';
import { StandingsTable } from './StandingsTable';
import { pictureOf } from './table-layout';

const MatchesDialog = lazy(() => import('./MatchesDialog'));
const TiesDialog = lazy(() => import('./TiesDialog'));

/** The children go first among the controls, here and in the panel's other views. */
export function TableView(props: ParentProps): JSX.Element {
  const { doc, overview } = useTournament();
  const { asOf, setAsOf, group } = useStageInView();
  const stage = useStage('round-robin');
  const { id } = untrack(stage);
  const tables = doc.view((service) => service.tables(id, asOf()));
  const shown = createMemo(() =>
    tables()?.filter((table) => table.group === (group() ?? table.group)),
  );
  const roundCount = createMemo(() => stage().roundCount);
  const moments = createMemo(() => [
    { value: undefined, label: t.table.latest },
    ...roundOptions(roundCount(), t.table.after),
  ]);
  const [followed, setFollowed] = createSignal<number>();
  const [explains, setExplains] = createSignal(false);

  return (
    <Show when={shown()}>
      {(groups) => (
        <>
          <div class={styles.controls}>
            {props.children}
            <Select label={t.table.asOf} options={moments()} value={asOf()} onChange={setAsOf} />
            <Show when={!overview().isClassic && stage().started}>
              <Button variant="quiet" icon={Scale} onClick={() => setExplains(true)}>
                <span>{t.table.explain}</span>
              </Button>
            </Show>
            <ShareTable content={pictureOf(overview(), stage(), groups(), asOf())} />
          </div>
          <Scroller label={t.views.table}>
            <Show when={isPlain(overview()) && asOf() === undefined}>
              <Champion />
            </Show>
            <Index each={groups()}>
              {(table) => (
                <StandingsTable stage={stage()} table={table()} onParticipant={setFollowed} />
              )}
            </Index>
          </Scroller>
          <Show when={followed() !== undefined}>
            <MatchesDialog participant={followed()} onClose={() => setFollowed(undefined)} />
          </Show>
          <Show when={explains()}>
            <TiesDialog
              groups={groups().map((table) => table.group)}
              onClose={() => setExplains(false)}
            />
          </Show>
        </>
      )}
    </Show>
  );
}
