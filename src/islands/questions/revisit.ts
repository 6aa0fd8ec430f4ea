/** After a sheet opens with something left out, its notice offers "Check the columns" again. */
import { t } from '../../i18n/columns';
import { recall, remember } from '../ui/preferences';
import { notify } from '../ui/toasts';

/** The document may be on another page, so the file waits in a cache until that page takes it. */
const CACHE = 'recreo-last-sheet';
const STORAGE_KEY = 'last-sheet';

interface Waiting {
  readonly id: string;
  readonly name: string;
  readonly notice: string;
}

/** Says whether it was kept. Browsers have no caches without HTTPS, or with a full disk. */
export async function keepForRevisit(id: string, file: File, notice: string): Promise<boolean> {
  const keep = async (): Promise<void> =>
    (await caches.open(CACHE)).put('/sheet', new Response(file));
  const [kept] = await Promise.allSettled([keep()]);
  const waiting: Waiting = { id, name: file.name, notice };
  return (
    kept.status === 'fulfilled' && remember(STORAGE_KEY, JSON.stringify(waiting), 'sessionStorage')
  );
}

export async function offerRevisit(id: string, revisit: (file: File) => unknown): Promise<void> {
  const waiting = JSON.parse(recall(STORAGE_KEY, 'sessionStorage') || 'null') as Waiting | null;
  if (waiting?.id !== id) return;
  remember(STORAGE_KEY, '', 'sessionStorage');
  const bytes = await (await caches.match('/sheet', { cacheName: CACHE }))?.arrayBuffer();
  await caches.delete(CACHE);
  const action = bytes && { label: t.title, run: () => revisit(new File([bytes], waiting.name)) };
  notify(waiting.notice, { lasting: true, ...(action && { action }) });
}
