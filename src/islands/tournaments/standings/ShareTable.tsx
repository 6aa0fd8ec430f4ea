import { Share2 } from 'lucide';
import { createEffect, createMemo, on, onCleanup, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { Button } from '../../ui/Button';
import { fileName, shareFile } from '../../ui/files';
import { useTournament } from '../context';
import type { TablePicture } from './table-picture';

/** Long enough not to draw between two results of a round. */
const QUIET_MS = 1_500;

/** The share sheet opens only just after a tap, so the picture is made before it is asked for. */
export function ShareTable(props: { readonly content: TablePicture }): JSX.Element {
  const { doc } = useTournament();
  const title = createMemo(() => doc.status().title);
  let picture: Promise<File> | undefined;

  async function draw(): Promise<File> {
    const { drawTables } = await import('./table-picture');
    const blob = await drawTables(title(), props.content);
    return new File([blob], fileName(`${title()} ${t.actions.standingsFile}`, 'png'), {
      type: blob.type,
    });
  }
  const prepare = (): Promise<File> => (picture ??= draw());

  createEffect(
    on([title, () => props.content], () => {
      picture = undefined;
      const timer = setTimeout(() => void prepare(), QUIET_MS);
      onCleanup(() => clearTimeout(timer));
    }),
  );

  return (
    <Button
      variant="quiet"
      icon={Share2}
      onPointerDown={() => void prepare()}
      onClick={() => void prepare().then(shareFile)}
    >
      <span>{t.table.share}</span>
    </Button>
  );
}
