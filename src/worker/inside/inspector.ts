import { MOST_PICTURED } from '../../domain/structures/constants';
import type { InParts } from '../../domain/structures/drawing/builder';
import type { Drawing, WindowAnchor } from '../../domain/structures/drawing/drawing';
import type { TimelinePlace } from '../../domain/structures/playback/timeline';
import { dotFile } from './dot';
import type { InsideTab, InsideTabId, SplayObstacle, TabContent, ToolTabs } from './tab';

export interface InsideRequest {
  readonly tab?: string;
  /** By default, and once the timeline is another, where the timeline rests. */
  readonly at?: TimelinePlace;
  /** By default the window follows the action. */
  readonly anchor?: WindowAnchor;
}

export interface InsideView extends Partial<TabContent> {
  readonly tab: InsideTabId;
  readonly tabs: readonly { readonly id: InsideTabId; readonly hasNews: boolean }[];
  /** Whether this tab would be shown anyway just now, as a game is while paused. */
  readonly isPreferred: boolean;
  readonly canSplay: boolean;
  readonly example?: object;
}

/** How long an export works before it lets the worker answer other calls. */
const TURN_MS = 12;

/** The worker's side of Inside, for as long as it is open on a document. */
export class Inspector {
  /** Rises to cancel the export under way. */
  private exportTurn = 0;

  constructor(private readonly tool: ToolTabs) {}

  view(request: InsideRequest): InsideView {
    const { tabs, example, preferred } = this.tool;
    const tab = this.tabFor(request);
    return {
      tab: tab.id,
      tabs: tabs.map((each) => ({ id: each.id, hasNews: each.hasNews?.() ?? false })),
      ...tab.content(request.at, request.anchor),
      isPreferred: tab.id === preferred?.(),
      canSplay: tab.splay !== undefined,
      example,
    };
  }

  /** The whole structure; nothing if it has too many boxes for a picture, or on being cancelled. */
  picture(request: InsideRequest): Promise<Drawing | undefined> {
    return this.inTurns(this.whole(request, MOST_PICTURED));
  }

  async dot(request: InsideRequest, caption: string): Promise<Blob | undefined> {
    const drawing = await this.inTurns(this.whole(request, Infinity));
    return drawing && this.inTurns(dotFile(drawing, caption));
  }

  cancelExport(): void {
    this.exportTurn++;
  }

  splay(name: string): SplayObstacle | undefined {
    return this.tool.tabs.find((tab) => tab.splay !== undefined)?.splay?.(name);
  }

  private *whole(request: InsideRequest, mostBoxes: number): InParts<Drawing | undefined> {
    const tab = this.tabFor(request);
    if (tab.whole) return yield* tab.whole(request.at, mostBoxes);
    const drawing = tab.content(request.at, 'whole')?.drawing;
    return drawing && drawing.boxes.length <= mostBoxes ? drawing : undefined;
  }

  private async inTurns<Value>(work: InParts<Value | undefined>): Promise<Value | undefined> {
    const turn = ++this.exportTurn;
    while (turn === this.exportTurn) {
      const until = performance.now() + TURN_MS;
      for (let parts = 1; parts % 64 > 0 || performance.now() < until; parts++) {
        const part = work.next();
        if (part.done) return part.value;
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    return work.return(undefined).value;
  }

  private tabFor(request: InsideRequest): InsideTab {
    const { tabs, preferred } = this.tool;
    const id = request.tab ?? preferred?.();
    return tabs.find((tab) => tab.id === id) ?? tabs[0];
  }
}
