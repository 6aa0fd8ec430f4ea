import { ArrowLeft, Flag, ListOrdered, Printer, Send, Sheet, Trophy } from 'lucide';
import {
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  Show,
  untrack,
  type JSX,
} from 'solid-js';
import type { HandInBatch, UncountedRun } from '../../../domain/levels/contest/hand-ins';
import type { RankedRun } from '../../../domain/levels/contest/ranking';
import { MOST_WATCHED } from '../../../domain/levels/game/constants';
import { t as forms } from '../../../i18n/forms';
import { t } from '../../../i18n/levels/contest';
import { t as editor } from '../../../i18n/levels/editor';
import type { CheckRequest } from '../../../worker/levels/check/service';
import { explain } from '../../library/problems';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { notify } from '../../ui/toasts';
import { checkEach } from '../check/check-each';
import type { LevelDoc } from '../editor/editor';
import { createLastingFullScreen } from '../play/full-screen';
import { FullScreenButton } from '../play/FullScreenButton';
import { Play } from '../play/Play';
import { playerName } from '../play/player-name';
import { createCollecting } from './collecting';
import styles from './Contest.module.css';
import { exportRanking, seedTournament } from './exports';
import { LeftOut } from './LeftOut';
import { RankingTable } from './RankingTable';

interface ContestProps {
  readonly doc: LevelDoc;
  /** Each new batch is replayed and counted. */
  readonly batch: HandInBatch | undefined;
  readonly onShare: () => void;
  readonly onClose: () => void;
}

/** The computer's run is needed to mark its copies, and nobody may have pressed "Check level". */
function findComputerRun(doc: LevelDoc): void {
  const search = new AbortController();
  onCleanup(() => search.abort());
  const request = async (): Promise<CheckRequest> => ({
    ...(await doc.ask(({ check }) => check.request())),
    runs: [],
  });
  void checkEach([request], search.signal, (verdict) => {
    if (verdict.type === 'clearable')
      void doc.ask(({ contest }) => contest.keepComputerRun(verdict.run));
  });
}

/** A level's ranking, in place of its editor. It is no dialog, so that files can be opened on it. */
export default function Contest(props: ContestProps): JSX.Element {
  const doc = untrack(() => props.doc);
  const ranking = doc.view(({ contest }) => contest.ranking());
  const rows = (): readonly RankedRun[] => ranking()?.rows ?? [];
  const uncounted = doc.view(({ contest }) => contest.uncounted());
  const collecting = createCollecting(doc, () => props.batch);
  const [isRacing, setIsRacing] = createSignal(false);
  let backButton: HTMLButtonElement | undefined;
  let raceButton: HTMLButtonElement | undefined;
  const fullScreen = createLastingFullScreen();
  endOnBack(untrack(() => props.onClose));

  const lacksComputer = createMemo(() => rows().length > 0 && !ranking()?.computer && !isRacing());
  createEffect(() => lacksComputer() && findComputerRun(doc));

  async function remove(name: string | undefined): Promise<void> {
    const runs = await doc.edit(({ contest }) => contest.remove(name));
    async function run(): Promise<void> {
      const result = await doc.edit(({ contest }) => contest.putBack(runs));
      if (!result.ok) await explain(result.problem);
    }
    notify(t.removed(playerName(name)), { action: { label: t.putBack, run } });
  }

  async function rankApart(listed: UncountedRun): Promise<void> {
    const result = await doc.edit(({ contest }) => contest.rankApart(listed));
    if (!result.ok) return explain(result.problem);
    backButton?.focus();
    notify(t.rankedApart(result.value));
  }

  async function clearUncounted(): Promise<void> {
    const runs = uncounted() ?? [];
    await doc.edit(({ contest }) => contest.setUncounted([]));
    backButton?.focus();
    const run = (): Promise<void> => doc.edit(({ contest }) => contest.setUncounted(runs));
    notify(t.cleared, { action: { label: t.putBack, run } });
  }

  function endRace(): void {
    setIsRacing(false);
    raceButton?.focus();
  }

  return (
    <div class={styles.contest} data-full-screen>
      <div class={styles.page} hidden={isRacing()}>
        <div class={styles.head}>
          <Button
            ref={(element) => (backButton = element)}
            class="screen-only"
            variant="quiet"
            icon={ArrowLeft}
            label={t.back}
            onClick={props.onClose}
          />
          <h2>{t.heading(doc.status().title)}</h2>
          <div class="row screen-only">
            <Show when={!fullScreen?.isOn()}>
              <Button icon={Send} onClick={props.onShare}>
                {editor.menu.share}
              </Button>
              <Menu
                icon={ListOrdered}
                items={[
                  { label: t.print, icon: Printer, run: () => print() },
                  { label: t.csv, icon: Sheet, run: () => exportRanking(doc, rows()) },
                  {
                    label: t.seed,
                    icon: Trophy,
                    disabled: rows().length < 2,
                    run: () => seedTournament(rows()),
                  },
                ]}
              >
                {t.use}
              </Menu>
            </Show>
            <FullScreenButton of={fullScreen} />
            <Button
              ref={(element) => (raceButton = element)}
              variant="primary"
              icon={Flag}
              disabled={rows().length === 0}
              onClick={() => setIsRacing(true)}
            >
              {t.watchRace}
            </Button>
          </div>
        </div>
        <Show when={collecting.progress()}>
          {(progress) => (
            <div class={styles.replaying}>
              <label>
                {t.replaying(progress().done, progress().total)}
                <progress value={progress().done} max={progress().total} />
              </label>
              <Button onClick={collecting.cancel}>{forms.cancel}</Button>
            </div>
          )}
        </Show>
        <Show when={ranking()}>
          {(known) => (
            <div class={styles.body}>
              <aside class="stack" aria-label={t.about}>
                <LeftOut
                  uncounted={uncounted() ?? []}
                  setAside={known().setAside}
                  onRankApart={(listed) => void rankApart(listed)}
                  onClear={() => void clearUncounted()}
                />
                <p class={`${styles.how} screen-only`}>{t.how}</p>
                <Show when={rows().length > MOST_WATCHED}>
                  <p class={`${styles.how} screen-only`}>{t.fastestRace}</p>
                </Show>
              </aside>
              <div class="stack">
                <Show when={rows().length === 0 && !collecting.isBusy()}>
                  <p class={styles.empty}>{t.empty}</p>
                </Show>
                <Show when={rows().length > 0}>
                  <RankingTable
                    ranking={known()}
                    isProjected={fullScreen?.isOn() ?? false}
                    onRemove={(name) => void remove(name)}
                  />
                </Show>
                <p class="muted">{t.proof}</p>
              </div>
            </div>
          )}
        </Show>
      </div>
      <Show when={isRacing()}>
        <Play
          ask={(task) => doc.ask((service) => task(service.play))}
          mode="contest"
          exit={{ label: editor.menu.ranking, icon: ListOrdered }}
          onExit={endRace}
        />
      </Show>
    </div>
  );
}
