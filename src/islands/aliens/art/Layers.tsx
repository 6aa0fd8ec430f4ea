import { For, Show, type JSX } from 'solid-js';

export const INK = '#150f26';

/** One shape of a villain or a landscape. */
export interface ArtLayer {
  readonly colour: string;
  readonly d: string;
  /** A stroke of this width, instead of a fill. */
  readonly width?: number;
  readonly isOutlined?: boolean;
  readonly transform?: string;
}

export const solid = (colour: string, d: string): ArtLayer => ({ colour, d, isOutlined: true });

export const flat = (colour: string, d: string): ArtLayer => ({ colour, d });

export const line = (colour: string, width: number, d: string): ArtLayer => ({ colour, d, width });

export function limb(colour: string, width: number, d: string): ArtLayer {
  return { colour, d, width, isOutlined: true };
}

export function Layers(props: { readonly of: readonly ArtLayer[] }): JSX.Element {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <For each={props.of}>
        {({ colour, d, width, isOutlined, transform }) => (
          <g transform={transform}>
            <Show when={isOutlined}>
              <path d={d} fill="none" stroke={INK} stroke-width={(width ?? 0) + 8} />
            </Show>
            <path d={d} fill={width ? 'none' : colour} stroke={colour} stroke-width={width ?? 0} />
          </g>
        )}
      </For>
    </g>
  );
}
