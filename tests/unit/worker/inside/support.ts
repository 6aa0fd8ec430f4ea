import { documentType as aliens } from '../../../../src/domain/aliens/document-type';
import { documentType as levels } from '../../../../src/domain/levels/document-type';
import { nodeId } from '../../../../src/domain/structures/steps';
import { documentType as tournaments } from '../../../../src/domain/tournaments/document-type';
import { en } from '../../../../src/i18n/inside/en';
import { KIND_NAMES } from '../../../../src/i18n/levels/kinds';
import { createService as aliensService } from '../../../../src/worker/aliens/service';
import { createInside } from '../../../../src/worker/inside/service';
import type { Frame, FrameRequest } from '../../../../src/worker/inside/view';

const TERMS = { ...en.terms, kinds: KIND_NAMES };

/** Inside, opened on a document that is kept in memory only. */
async function visit(kind, type, loaded, createService = () => ({})) {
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
  const frame = (exhibit: string, rest: FrameRequest = {}) =>
    inside.frame({ exhibit, ...rest }, TERMS);
  await frame('');
  return {
    document,
    service,
    inside,
    frame,
    dot: async (exhibit: string) => (await inside.dot({ exhibit }, ''))!.text(),
    /** Every position of an exhibit's story, in order. */
    async film(exhibit: string) {
      const { story } = await frame(exhibit);
      const frames: Frame[] = [];
      for (let position = story!.first; position <= story!.last; position++) {
        frames.push(await frame(exhibit, { at: { key: story!.key, position } }));
      }
      return frames;
    },
  };
}

export const visitAliens = (seed?) => visit('aliens', aliens, aliens.create(seed), aliensService);

export const visitLevel = (text: string) =>
  visit('levels', levels, levels.read(text), () => ({ play: { pausedMatrix: () => undefined } }));

export const visitTournament = (names: string[]) =>
  visit('tournaments', tournaments, tournaments.create({ names: names.join('\n'), scores: false }));

const idOf = (node: object) => `n${nodeId(node)}`;

export function arrowsOf({ drawing }: Frame): string[] {
  return drawing!.arrows.map(({ from, name, to }) => `${from} ${name} ${to}`).sort();
}

/** The real pointers among some nodes, written as `arrowsOf` writes those that are drawn. */
export function pointersOf(nodes: Iterable<object>, fields: string[], id = idOf): string[] {
  return [...nodes].flatMap((node) =>
    fields.flatMap((field) => (node[field] ? [`${id(node)} ${field} ${idOf(node[field])}`] : [])),
  );
}

export function labelsOf({ drawing }: Frame, role = 'item'): string[] {
  return drawing!.boxes.filter((box) => box.role === role).map((box) => box.label);
}

/** What is drawn, and where, leaving out what is highlighted. */
export function shapeOf(frame: Frame) {
  const boxes = frame.drawing!.boxes.map(({ id, label, detail, x, y }) => [
    id,
    label,
    detail,
    x,
    y,
  ]);
  return { boxes, arrows: arrowsOf(frame) };
}

export function overlapsIn({ drawing }: Frame): number {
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
