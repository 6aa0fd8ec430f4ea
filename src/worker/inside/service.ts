import type { Kind } from '../../domain/constants';
import type { OpenDocument } from '../documents/open-document';
import { toolOf } from '../documents/registry';
import type { Tour } from './tour';
import type { Frame, FrameRequest, SplayObstacle, Terms } from './view';

export interface InsideService {
  /** The first request starts recording. */
  frame(request: FrameRequest, terms: Terms): Promise<Frame>;
  /** The whole structure, at the position asked for, in the DOT language; nothing if cancelled. */
  dot(request: FrameRequest, caption: string): Promise<Blob | undefined>;
  cancelDot(): Promise<void>;
  splay(name: string): Promise<SplayObstacle | undefined>;
  /** Stops recording, and forgets what was recorded. */
  close(): Promise<void>;
}

/** All that is loaded of Inside until it is opened. */
export function createInside(
  kind: Kind,
  document: OpenDocument<unknown, unknown>,
  service: unknown,
): InsideService {
  async function begin(terms: Terms): Promise<Tour> {
    const [{ Tour }, tool] = await Promise.all([import('./tour'), toolOf(kind).exhibits()]);
    return new Tour((visit) => tool.createExhibits(document, service, visit), terms);
  }

  let tour: Promise<Tour> | undefined;
  const tourIn = (terms: Terms): Promise<Tour> =>
    (tour ??= begin(terms).catch((error: unknown) => {
      // The next request tries to load it again.
      tour = undefined;
      throw error;
    }));
  return {
    frame: async (request, terms) => (await tourIn(terms)).frame(request),
    dot: async (request, caption) => (await tour)?.dot(request, caption),
    cancelDot: async () => (await tour)?.cancelDot(),
    splay: async (name) => (await tour)?.splay(name),
    async close() {
      const ending = tour;
      tour = undefined;
      (await ending)?.end();
    },
  };
}
