import {
  createEffect,
  createMemo,
  createResource,
  createSignal,
  Index,
  on,
  onCleanup,
  Show,
  untrack,
  type JSX,
} from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { hallWords } from '../../../i18n/tournaments/hall';
import { stageWords } from '../../../i18n/tournaments/stages';
import { t as swiss } from '../../../i18n/tournaments/swiss/board';
import type { HallPage } from '../../../worker/tournaments/hall/page';
import type { TournamentOverview } from '../../../worker/tournaments/views/overview';
import { connect } from '../../engine/document-handle';
import { engineDeaths } from '../../engine/engine';
import { describe } from '../../library/problems';
import { onWindow, shortcutKey } from '../../ui/events';
import { toggleFullScreen } from '../../ui/full-screen';
import type { TournamentDoc } from '../context';
import { joined, roundName, stageName } from '../phrases';
import styles from './Hall.module.css';
import { PageBody } from './pages';

const PAGE_MS = 10_000;

function headingOf(page: HallPage | undefined, { stages }: TournamentOverview): string {
  if (!page) return '';
  if (page.kind === 'courts') return hallWords.playing;
  if (page.kind === 'places') return stageWords.finalPlaces;
  const stage = stages.length > 1 ? stages.find(({ id }) => id === page.stage) : undefined;
  const name = stage && stageName(stage.label);
  switch (page.kind) {
    case 'round':
      return joined(
        name,
        roundName(
          stages.find(({ id }) => id === page.stage),
          page.round,
        ),
      );
    case 'tables':
      return name ?? t.table.name;
    case 'bracket':
      return name ?? stageWords.bracket.name;
    case 'boards':
    case 'seats':
      return joined(name, swiss.round.numbered(page.round));
    default:
      return joined(name, swiss.standings.views[page.kind]);
  }
}

function championsOf({ finalPlaces = [] }: TournamentOverview): string | undefined {
  const names =
    finalPlaces.length === 1
      ? finalPlaces[0]?.places.filter(({ place }) => place === 1)
      : undefined;
  return names?.length ? t.round.champions(names.map(({ name }) => name)) : undefined;
}

function Pages(props: { readonly doc: TournamentDoc }): JSX.Element {
  const doc = untrack(() => props.doc);
  const content = doc.view((service) => Promise.all([service.overview(), service.hall()]));
  const count = createMemo(() => content()?.[1].length ?? 0);
  const [turned, setTurned] = createSignal(0);
  const at = (): number => (turned() < count() ? turned() : 0);

  const timer = setInterval(() => {
    setTurned(at() + 1);
    // A window that slept, or was hidden, has missed the organiser's announcements.
    void doc.askPort((port) => port.sync());
  }, PAGE_MS);
  onCleanup(() => clearInterval(timer));
  createEffect(() => (document.title = `${doc.status().title} · ${t.actions.display}`));

  return (
    <Show when={content()} keyed>
      {([overview, pages]) => (
        <>
          <header class={styles.header}>
            <p>{doc.status().title}</p>
            <h2>{championsOf(overview) ?? headingOf(pages[at()], overview)}</h2>
          </header>
          <div class={styles.body}>
            <Show when={pages[at()]} keyed>
              {(page) => <PageBody page={page} overview={overview} />}
            </Show>
          </div>
          <div class={styles.dots} role="img" aria-label={hallWords.page(at() + 1, pages.length)}>
            <Index each={pages}>{(_, index) => <i data-current={index === at()} />}</Index>
          </div>
        </>
      )}
    </Show>
  );
}

/** A projector left alone would otherwise go dark. The browser may refuse, as on a low battery. */
function keepAwake(): void {
  const request = (): void =>
    void ('wakeLock' in navigator && navigator.wakeLock.request().catch(() => undefined));
  request();
  document.addEventListener('visibilitychange', request);
  onCleanup(() => document.removeEventListener('visibilitychange', request));
}

const fillScreen = (): void => toggleFullScreen(document.documentElement);

/** Follows a tournament as any other tab does, and never edits it. */
export default function HallDisplay(props: { readonly id: string }): JSX.Element {
  const [opened, { refetch }] = createResource(async () => {
    const result = await connect('tournaments', props.id);
    if (result.ok && 'handle' in result.value) return result.value.handle;
    return result.ok ? hallWords.notATournament : describe(result.problem);
  });
  createEffect(on(engineDeaths, () => void refetch(), { defer: true }));
  keepAwake();
  onWindow('dblclick', fillScreen);
  onWindow(
    'keydown',
    (event) => shortcutKey(event) === 'f' && !event.ctrlKey && !event.metaKey && fillScreen(),
  );

  return (
    <div class={styles.hall} data-hall>
      <Show when={opened()} keyed>
        {(doc) => (typeof doc === 'string' ? <p role="alert">{doc}</p> : <Pages doc={doc} />)}
      </Show>
      <p class={styles.hint}>{hallWords.hint}</p>
    </div>
  );
}
