import { Clock, Projector } from 'lucide';
import { createSignal, lazy, onCleanup, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { Button } from '../../ui/Button';
import { useMenuItems } from '../../workspace/tool';
import { useTournament } from '../context';
import { openDisplay } from '../hall/address';

const TimetableView = lazy(() => import('./TimetableView'));

/** The button that opened it, which gets the focus back. */
const [opener, setOpener] = createSignal<HTMLElement>();

/** The timetable takes the place of the stages, which stay built behind it. */
export const isTimetableOpen = (): boolean => opener() !== undefined;

export function TimetableButton(): JSX.Element {
  return (
    <Button variant="quiet" icon={Clock} onClick={(event) => setOpener(event.currentTarget)}>
      {t.actions.timetable}
    </Button>
  );
}

export function TimetableMode(props: { readonly hidden: boolean }): JSX.Element {
  const { doc, overview } = useTournament();
  useMenuItems(() => [
    { label: t.actions.display, icon: Projector, run: () => openDisplay(doc.status().id) },
  ]);
  onCleanup(() => setOpener(undefined));

  function back(): void {
    const button = opener();
    setOpener(undefined);
    queueMicrotask(() => button?.focus());
  }

  return (
    <Show when={isTimetableOpen()}>
      <TimetableView hidden={props.hidden} isGone={overview().isClassic} onBack={back} />
    </Show>
  );
}
