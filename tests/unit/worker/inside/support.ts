import { documentType as aliens } from '../../../../src/domain/aliens/document-type';
import { documentType as levels } from '../../../../src/domain/levels/document-type';
import { nodeId } from '../../../../src/domain/structures/drawing/builder';
import { documentType as tournaments } from '../../../../src/domain/tournaments/document-type';
import { COLUMN_NAMES } from '../../../../src/i18n/aliens/columns';
import { KIND_NAMES } from '../../../../src/i18n/levels/kinds';
import { createService as aliensService } from '../../../../src/worker/aliens/service';
import { createService as tournamentsService } from '../../../../src/worker/tournaments/service';
import { createInside } from '../../../../src/worker/inside/service';
import type { InsideRequest, InsideView } from '../../../../src/worker/inside/inspector';

const WORDS = { language: 'en', kinds: { ...KIND_NAMES, ...COLUMN_NAMES } };

/** Inside, opened on a document that is kept in memory only. */
async function openInside(kind, type, loaded, createService = () => ({})) {
  const listeners = new Set<(cause: string) => void>();
  const document = {
    state: loaded.value.state,
    commit(change) {
      type.apply(document.state, change);
      for (const listener of listeners) listener('edit');
    },
    closed: new AbortController().signal,
    refresh() {},
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const service = createService(document);
  const inside = createInside(kind, document, service);
  const view = (tab: string, rest: InsideRequest = {}) => inside.view({ tab, ...rest }, WORDS);
  await view('');
  return {
    document,
    service,
    inside,
    view,
    dot: async (tab: string) => (await inside.dot({ tab }, ''))!.text(),
    /** Every position of a tab's timeline, in order. */
    async allSteps(tab: string) {
      const { timeline } = await view(tab);
      const views: InsideView[] = [];
      for (let position = timeline!.first; position <= timeline!.last; position++) {
        views.push(await view(tab, { at: { key: timeline!.key, position } }));
      }
      return views;
    },
  };
}

export const insideAliens = (seed?) =>
  openInside('aliens', aliens, aliens.create(seed), aliensService);

export const insideLevel = (text: string) =>
  openInside('levels', levels, levels.read(text), () => ({
    play: { pausedMatrix: () => undefined },
  }));

export const insideTournament = (names: string[], stages?: object[]) =>
  openInside(
    'tournaments',
    tournaments,
    tournaments.create({ names: names.join('\n'), scores: false, stages }),
    tournamentsService,
  );

const idOf = (node: object) => `n${nodeId(node)}`;

export function arrowsOf({ drawing }: InsideView): string[] {
  return drawing!.arrows.map(({ from, name, to }) => `${from} ${name} ${to}`).sort();
}

/** The real pointers among some nodes, written as `arrowsOf` writes those that are drawn. */
export function pointersOf(nodes: Iterable<object>, fields: string[], id = idOf): string[] {
  return [...nodes].flatMap((node) =>
    fields.flatMap((field) => (node[field] ? [`${id(node)} ${field} ${idOf(node[field])}`] : [])),
  );
}

export function labelsOf({ drawing }: InsideView, role = 'item'): string[] {
  return drawing!.boxes.filter((box) => box.role === role).map((box) => box.label);
}

/** What is drawn, and where, leaving out what is highlighted. */
export function shapeOf(view: InsideView) {
  const boxes = view.drawing!.boxes.map(({ id, label, detail, x, y }) => [id, label, detail, x, y]);
  return { boxes, arrows: arrowsOf(view) };
}

export function overlapsIn({ drawing }: InsideView): number {
  const { boxes } = drawing!;
  return boxes.filter((a, index) =>
    boxes
      .slice(0, index)
      .some(
        (b) =>
          Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
          Math.abs(a.y - b.y) < (a.height + b.height) / 2,
      ),
  ).length;
}
