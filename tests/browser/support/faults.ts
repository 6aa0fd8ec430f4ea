import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function violationsOf(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // Preloading takes a third of axe's time, for rules on media elements, which the app has none of.
    const options = { resultTypes: ['violations'], preload: false, selectors: false };
    const { violations } = await window['axe'].run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

/** Runs in the page: what is too small to touch, spills out of its box, or scrolls sideways. */
export function layoutFaults() {
  const TARGET = 44;
  const faults: string[] = [];
  const note = (fault, element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 160)}`);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ contentVisibilityAuto: true }),
    );

  for (const control of shown('a, button, input, select, textarea, summary')) {
    const isTick = ['checkbox', 'radio'].includes(control.type);
    const coversCard = control.href && getComputedStyle(control, '::after').position === 'absolute';
    const target = (isTick && control.labels[0]) || (coversCard && control.offsetParent) || control;
    const { width, height } = target.getBoundingClientRect();
    if (Math.round(Math.min(width, height)) < TARGET) note(`${width}×${height}`, control);
  }
  for (const element of shown('button, label, h2, h3, p, legend')) {
    const { textOverflow, borderRightWidth } = getComputedStyle(element);
    const room = element.clientWidth + parseFloat(borderRightWidth) + 1;
    const isCutOnPurpose = textOverflow === 'ellipsis' || element.clientWidth <= 1;
    if (element.scrollWidth > room && !isCutOnPurpose) note('spills', element);
  }
  for (const name of shown('th[scope=row]')) {
    if (name.clientWidth < 3 * parseFloat(getComputedStyle(name).fontSize)) note('squeezed', name);
  }
  for (const element of shown('html, main, dialog, dialog > div, [data-view]')) {
    if (element.scrollWidth > element.clientWidth + 1) note('scrolls sideways', element);
  }
  return faults;
}

/** Runs in the page: whether a keyboard's user can tell where they are. */
export function focusFault() {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement || focused instanceof SVGElement)) return 'no focus';
  if (focused === document.body) return 'the focus is lost';
  // Such an element only holds the place until the next Tab.
  if (focused.tabIndex < 0) return undefined;
  for (let element: Element | null = focused; element; element = element.parentElement) {
    if (getComputedStyle(element).outlineStyle !== 'none') return undefined;
  }
  return `no focus ring: ${focused.outerHTML.slice(0, 160)}`;
}

/** Runs in the page: the focused control and the sticky bar over its middle, if there is one. */
export function coveredFocus() {
  const focused = document.activeElement;
  const { x, y, width, height } = focused.getBoundingClientRect();
  let over = document.elementFromPoint(x + width / 2, y + height / 2);
  while (over && getComputedStyle(over).position !== 'sticky') over = over.parentElement;
  if (!over || over.contains(focused) || focused.contains(over)) return undefined;
  return [focused, over].map(({ outerHTML }) => outerHTML.slice(0, 120)).join(' under ');
}
