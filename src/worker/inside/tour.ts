import { dotLines } from './dot';
import type { Exhibit, Exhibition, Visit } from './exhibit';
import { Recorder } from './recorder';
import type { Frame, FrameRequest, SplayObstacle, Terms } from './view';

/** Lines of DOT written at a stretch. Between stretches the worker answers other calls. */
const LINES_A_PART = 10_000;

/** One spell of Inside being open on a document. */
export class Tour {
  private readonly recorder = new Recorder();
  private readonly ending = new AbortController();
  private readonly exhibition: Exhibition;
  /** Rises to cancel the export under way. */
  private exportTurn = 0;

  constructor(exhibit: (visit: Visit) => Exhibition, terms: Terms) {
    this.exhibition = exhibit({ recorder: this.recorder, terms, ended: this.ending.signal });
  }

  frame(request: FrameRequest): Frame {
    const { exhibits, example, lead } = this.exhibition;
    const exhibit = this.exhibitFor(request);
    return {
      exhibit: exhibit.id,
      tabs: exhibits.map((each) => ({
        id: each.id,
        hasNews: each.track?.()?.serial === this.recorder.serial,
      })),
      ...exhibit.scene(request.at, request.anchor),
      isLead: exhibit.id === lead?.(),
      canSplay: exhibit.splay !== undefined,
      example,
    };
  }

  /** The graph is taken in one go, so edits made while it is written out do not reach it. */
  async dot(request: FrameRequest, caption: string): Promise<Blob | undefined> {
    const turn = ++this.exportTurn;
    const scene = this.exhibitFor(request).scene(request.at, 'whole');
    if (!scene) return undefined;
    const parts: Blob[] = [];
    const lines: string[] = [];
    for (const line of dotLines(scene.drawing, caption)) {
      if (lines.push(line) < LINES_A_PART) continue;
      parts.push(new Blob([lines.splice(0).join('')]));
      await new Promise((resolve) => setTimeout(resolve));
      if (turn !== this.exportTurn) return undefined;
    }
    return new Blob([...parts, lines.join('')]);
  }

  cancelDot(): void {
    this.exportTurn++;
  }

  splay(name: string): SplayObstacle | undefined {
    return this.exhibition.exhibits.find((exhibit) => exhibit.splay !== undefined)?.splay?.(name);
  }

  end(): void {
    this.cancelDot();
    this.ending.abort();
  }

  private exhibitFor(request: FrameRequest): Exhibit {
    const { exhibits, lead } = this.exhibition;
    const id = request.exhibit ?? lead?.();
    return exhibits.find((exhibit) => exhibit.id === id) ?? exhibits[0];
  }
}
