import { defined } from '../../domain/defined';
import { dotLines } from './dot';
import type { Exhibit, Exhibition, Visit } from './exhibit';
import { Recorder } from './recorder';
import type { Frame, FrameRequest, Terms } from './view';

/** Lines of DOT in each part of an exported file, so that no single string is huge. */
const LINES_A_PART = 10_000;

/** One spell of Inside being open on a document. */
export class Tour {
  private readonly recorder = new Recorder();
  private readonly ending = new AbortController();
  private readonly exhibition: Exhibition;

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

  dot(request: FrameRequest, caption: string): Blob {
    const { drawing } = defined(this.exhibitFor(request).scene(request.at, 'whole'));
    const parts: Blob[] = [];
    const lines: string[] = [];
    for (const line of dotLines(drawing, caption)) {
      if (lines.push(line) === LINES_A_PART) parts.push(new Blob([lines.splice(0).join('')]));
    }
    return new Blob([...parts, lines.join('')]);
  }

  splay(name: string): void {
    for (const exhibit of this.exhibition.exhibits) exhibit.splay?.(name);
  }

  end(): void {
    this.ending.abort();
  }

  private exhibitFor(request: FrameRequest): Exhibit {
    const { exhibits, lead } = this.exhibition;
    const id = request.exhibit ?? lead?.();
    return exhibits.find((exhibit) => exhibit.id === id) ?? exhibits[0];
  }
}
