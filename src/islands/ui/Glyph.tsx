import type { JSX } from 'solid-js';

/** One of the symbols that `Glyphs.astro` puts in every page. */
export function Glyph(props: {
  readonly name: 'open' | 'library' | 'cloud' | 'ready' | 'close';
}): JSX.Element {
  return (
    <svg class="glyph" aria-hidden="true">
      <use href={`#glyph-${props.name}`} />
    </svg>
  );
}
