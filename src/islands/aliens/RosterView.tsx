import { Dices, FileText, Sheet } from 'lucide';
import {
  createEffect,
  createSignal,
  lazy,
  Match,
  on,
  Show,
  Switch,
  untrack,
  type JSX,
} from 'solid-js';
import { t } from '../../i18n/aliens/roster';
import { csvStyle, language } from '../../i18n/language';
import type { AlienView, DialPlace } from '../../worker/aliens/views';
import type { DocumentHandle } from '../engine/document-handle';
import { fileName, saveFile } from '../ui/files';
import { notify } from '../ui/toasts';
import { useMenuItems } from '../workspace/tool';
import { Roster, type RosterContext } from './context';
import { GameBar, type RosterScreen } from './GameBar';
import { RosterPanel } from './roster/RosterPanel';
import { RosterPrintout } from './roster/RosterPrintout';
import styles from './RosterView.module.css';
import { REACH } from './watch/gestures';
import { Watch } from './watch/Watch';

const AlienDialog = lazy(() => import('./dialogs/AlienDialog'));
const GenerateDialog = lazy(() => import('./dialogs/GenerateDialog'));
const Adventure = lazy(() => import('./adventure/Adventure'));
const Duel = lazy(() => import('./duel/Duel'));
const Cards = lazy(() => import('./cards/Cards'));

/** An `order` before the first alien's, so that `steps` from it is a roster position. */
const START = -1;

export function RosterView(props: { readonly doc: DocumentHandle<'aliens'> }): JSX.Element {
  // `doc` never changes, because the workspace makes a new view for each document.
  const doc = untrack(() => props.doc);
  const [place, setPlace] = createSignal<DialPlace>({ order: START, steps: 0 });
  const [form, setForm] = createSignal<{ alien: AlienView | undefined }>();
  const [isGenerating, setIsGenerating] = createSignal(false);
  const [game, setGame] = createSignal<RosterScreen>();
  const dial = doc.view(async (service) => {
    const asked = place();
    const view = await service.dial(asked, REACH);
    // When the dial stops, remember its alien and not its position, which an edit can shift.
    if (view.alien && asked === place() && (asked.steps !== 0 || asked.order === START)) {
      setPlace({ order: view.alien.order, steps: 0 });
    }
    return view;
  });

  const roster: RosterContext = {
    doc,
    shown: () => dial()?.alien,
    show: (position) => setPlace({ order: START, steps: position }),
    openForm: (alien) => setForm({ alien }),
  };
  const turn = (by: number): void =>
    void setPlace(({ order, steps }) => ({ order, steps: steps + by }));
  const leaveGame = (): void => setGame(undefined);

  async function fillIfEmpty(): Promise<void> {
    if (await doc.edit((service) => service.fillIfEmpty(language))) notify(t.defaultsLoaded);
  }

  async function exportCsv(): Promise<void> {
    const text = await doc.ask((service) => service.csv(csvStyle()));
    await saveFile(new File([text], fileName(doc.status().title, 'csv'), { type: 'text/csv' }));
  }

  async function exportAdn(): Promise<void> {
    const text = await doc.ask((service) => service.adn());
    await doc.askPort((port) => port.keepAsSent());
    await saveFile(new File([text], 'ADN.txt', { type: 'text/plain' }));
  }

  // Load the default aliens only on opening, so that the user can empty the roster.
  createEffect(
    on(dial, (view, before) => {
      if (!before && view?.size === 0) void fillIfEmpty();
    }),
  );
  useMenuItems(() => [
    { label: t.exportAdn, icon: FileText, run: exportAdn },
    { label: t.exportCsv, icon: Sheet, run: exportCsv },
    { label: t.generateAliens, icon: Dices, run: () => setIsGenerating(true) },
  ]);

  return (
    <Roster.Provider value={roster}>
      <Switch>
        <Match when={game() === 'adventure'}>
          <Adventure onLeave={leaveGame} />
        </Match>
        <Match when={game() === 'duel'}>
          <Duel onLeave={leaveGame} />
        </Match>
        <Match when={game() === 'cards'}>
          <Cards onLeave={leaveGame} />
        </Match>
        <Match when={dial()}>
          {(view) => (
            <div class={styles.layout}>
              <GameBar size={view().size} onOpen={setGame} />
              <Watch dial={view()} onTurn={turn} onFill={() => void fillIfEmpty()} />
              <RosterPanel size={view().size} />
              <RosterPrintout />
            </div>
          )}
        </Match>
      </Switch>
      <Show when={form()} keyed>
        {(open) => <AlienDialog alien={open.alien} onClose={() => setForm(undefined)} />}
      </Show>
      <Show when={isGenerating()}>
        <GenerateDialog onClose={() => setIsGenerating(false)} />
      </Show>
    </Roster.Provider>
  );
}
