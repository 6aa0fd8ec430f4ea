import { createComponent, type Component } from 'solid-js';
import { render } from 'solid-js/web';

/**
 * Stands in for @astrojs/solid-js's client, which brings hydration and stores to every page. Our
 * islands are all `client:only` and take no slots, so they need neither.
 */
export default function mount(island: HTMLElement): (component: Component, props: object) => void {
  return (component, props) => {
    // Astro removes this attribute once the island is mounted.
    if (island.hasAttribute('ssr')) render(() => createComponent(component, props), island);
  };
}
