import { createEffect, createMemo, createSignal, Show, untrack, type JSX } from 'solid-js';
import { UNIQUE_KINDS } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels/contest';
import { t as editor } from '../../../i18n/levels/editor';
import { refuse } from '../../ui/toasts';
import type { LevelDoc } from '../editor/editor';
import SendPlayDialog from '../SendPlayDialog';

interface ShareLevelProps {
  readonly doc: LevelDoc;
  readonly onClose: () => void;
}

export default function ShareLevel(props: ShareLevelProps): JSX.Element {
  const doc = untrack(() => props.doc);
  const [hasGhosts, setHasGhosts] = createSignal(false);
  const overview = doc.view((service) => service.overview());
  const record = doc.view((service) => service.record());
  const toSend = doc.view(({ contest }) => contest.toPlay(hasGhosts()));

  const isWhole = createMemo(() => UNIQUE_KINDS.every((kind) => overview()?.markers[kind]));
  createEffect(() => {
    if (!overview() || isWhole()) return;
    refuse(t.notPlayable);
    props.onClose();
  });
  // Keep this version of the level: hand-ins are for it, and the teacher may need it after an edit.
  createEffect(() => isWhole() && void doc.askPort((port) => port.keepAsSent()));

  return (
    <Show when={isWhole() && toSend()}>
      {(made) => (
        <SendPlayDialog
          heading={editor.menu.share}
          effect={t.shareEffect}
          toSend={made()}
          onClose={props.onClose}
        >
          <Show when={typeof record() === 'number'}>
            <label class="check">
              <input
                type="checkbox"
                checked={hasGhosts()}
                onChange={(event) => setHasGhosts(event.currentTarget.checked)}
              />
              {t.withGhosts}
            </label>
          </Show>
        </SendPlayDialog>
      )}
    </Show>
  );
}
