import { BookmarkPlus, Pencil } from 'lucide';
import { createSignal, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/game-play';
import { t as frame } from '../../../i18n/frame';
import type { SharedWork } from '../../../worker/levels/shared/service';
import { engine } from '../../engine/engine';
import { opening } from '../../library/incoming';
import { explain } from '../../library/problems';
import { Button } from '../../ui/Button';
import { notify, refuse } from '../../ui/toasts';
import { editNextGame } from '../campaign/edited-game';

interface KeepButtonsProps {
  readonly fragment: string;
  readonly kind: SharedWork['kind'];
}

async function keep(fragment: string): Promise<void> {
  const { runInFileWorker } = await import('../../library/file-worker');
  const read = await runInFileWorker(frame.opening, (api) => api.readLink(fragment));
  if (!read.ok) return explain(read.problem);
  const draft = read.value;
  if (!('entry' in draft)) return explain({ code: 'link-damaged' });
  const added = draft.same ? undefined : await engine.run((api) => api.add(draft));
  if (added && (!added.ok || added.value.link)) refuse(t.notKept);
  else notify(t.kept((draft.same ?? draft.entry).title));
}

/** The only ways in which a link to play becomes a document. */
export function KeepButtons(props: KeepButtonsProps): JSX.Element {
  const [isKeeping, setIsKeeping] = createSignal(false);

  function keepOnce(): void {
    if (isKeeping()) return;
    setIsKeeping(true);
    void keep(props.fragment).finally(() => setIsKeeping(false));
  }

  async function editCopy(): Promise<void> {
    const asDocument = props.fragment.replace('#play', '#recreo');
    if (props.kind === 'games') editNextGame();
    await (await opening()).openLink(asDocument);
  }

  return (
    <>
      <Button icon={BookmarkPlus} onClick={keepOnce}>
        {t.keep}
      </Button>
      <Button icon={Pencil} onClick={() => void editCopy()}>
        {t.editCopy}
      </Button>
    </>
  );
}
