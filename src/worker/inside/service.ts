import type { Kind } from '../../domain/constants';
import { defined } from '../../domain/defined';
import type { Drawing } from '../../domain/structures/drawing/drawing';
import type { OpenDocument } from '../session/open-document';
import { servicesOf } from '../registry';
import type { InsideRequest, InsideView, Inspector } from './inspector';
import type { Recorder } from './recorder';
import type { SplayObstacle, TabWords } from './tab';

export interface InsideService {
  view(request: InsideRequest, words: TabWords): Promise<InsideView>;
  /** The whole structure, at the position asked for; nothing if too large, or cancelled. */
  picture(request: InsideRequest): Promise<Drawing | undefined>;
  /** The whole structure, at the position asked for, in the DOT language; nothing if cancelled. */
  dot(request: InsideRequest, caption: string): Promise<Blob | undefined>;
  cancelExport(): Promise<void>;
  splay(name: string): Promise<SplayObstacle | undefined>;
  close(): Promise<void>;
}

/** All that is loaded of Inside until it is opened. */
export function createInside(
  kind: Kind,
  document: OpenDocument<unknown, unknown>,
  service: unknown,
): InsideService {
  let recorder: Recorder | undefined;
  async function startRecording(): Promise<Recorder> {
    const loaded = await import('./recorder');
    return (recorder ??= new loaded.Recorder(document));
  }
  // If it cannot be loaded now, opening Inside tries again and shows the failure.
  if ('observe' in (document.state as object)) void Promise.allSettled([startRecording()]);

  async function begin(words: TabWords): Promise<Inspector> {
    const [{ Inspector }, tool, started] = await Promise.all([
      import('./inspector'),
      servicesOf(kind).insideTabs?.(),
      startRecording(),
    ]);
    started.isWatched = true;
    return new Inspector(
      defined(tool).createTabs(document, service, { ...words, recorder: started }),
    );
  }

  let inspector: Promise<Inspector> | undefined;
  const inspectorIn = (words: TabWords): Promise<Inspector> =>
    (inspector ??= begin(words).catch((error: unknown) => {
      // The next request tries to load it again.
      inspector = undefined;
      throw error;
    }));
  return {
    view: async (request, words) => (await inspectorIn(words)).view(request),
    picture: async (request) => (await inspector)?.picture(request),
    dot: async (request, caption) => (await inspector)?.dot(request, caption),
    cancelExport: async () => (await inspector)?.cancelExport(),
    splay: async (name) => (await inspector)?.splay(name),
    async close() {
      const closing = inspector;
      inspector = undefined;
      (await closing)?.cancelExport();
      if (recorder) recorder.isWatched = false;
    },
  };
}
