const GEOMETRY = ['d', 'points', 'x', 'y'];
const NUMBER = /-?\d+(?:\.\d+)?/g;

interface Tween {
  readonly element: Element;
  readonly attribute: string;
  readonly from: readonly number[];
  readonly to: string;
}

/** The nodes and arrows of Graphviz's SVG, without its page, its caption or its tooltips. */
export function shapesOf(svg: string): SVGGElement[] {
  const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
  const shapes = [...parsed.querySelectorAll<SVGGElement>('g.node, g.edge')];
  for (const shape of shapes) {
    // Graphviz's ids could clash with the page's own, so keep them as `data-id`.
    shape.dataset.id = shape.id;
    shape.removeAttribute('id');
    if (shape.matches('.node')) shape.querySelector('title')?.remove();
  }
  return shapes;
}

function tweensBetween(before: Element, after: Element): Tween[] {
  return [...after.children].flatMap((element, index) =>
    GEOMETRY.flatMap((attribute) => {
      const old = before.children[index]?.getAttribute(attribute);
      const to = element.getAttribute(attribute);
      if (!old || !to || old === to) return [];
      if (old.replace(NUMBER, '') !== to.replace(NUMBER, '')) return [];
      return [{ element, attribute, from: (old.match(NUMBER) ?? []).map(Number), to }];
    }),
  );
}

function showAt(tweens: readonly Tween[], share: number): void {
  for (const { element, attribute, from, to } of tweens) {
    let index = 0;
    const blend = (text: string): string => {
      const start = from[index++] ?? 0;
      return (start + (Number(text) - start) * share).toFixed(2);
    };
    element.setAttribute(attribute, share < 1 ? to.replace(NUMBER, blend) : to);
  }
}

/**
 * Replaces the shapes in a group. Those that were there already glide from wherever they had got
 * to, and new ones fade in. Returns the function that stops the glide.
 */
export function glide(group: SVGGElement, shapes: SVGGElement[], duration: number): () => void {
  const old = new Map([...group.children].map((shape) => [shape.getAttribute('data-id'), shape]));
  group.replaceChildren(...shapes);
  if (duration === 0) return () => undefined;

  const tweens = shapes.flatMap((shape) => {
    const before = old.get(shape.getAttribute('data-id'));
    if (!before) shape.animate({ opacity: [0, 1] }, { duration, easing: 'ease-in' });
    return before ? tweensBetween(before, shape) : [];
  });
  const start = performance.now();
  let frame = 0;
  const advance = (): void => {
    const time = Math.min(1, (performance.now() - start) / duration);
    showAt(tweens, (1 - Math.cos(Math.PI * time)) / 2);
    if (time < 1) frame = requestAnimationFrame(advance);
  };
  advance();
  return () => cancelAnimationFrame(frame);
}
