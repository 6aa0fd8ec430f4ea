/** An emblem on a grid of 48 by 48, as SVG path data in layers. */
export interface EmblemArt {
  /** The filled silhouette. */
  readonly body: string;
  /** Thick strokes in the silhouette's colour: limbs, antennae, rays. */
  readonly limbs?: string;
  /** Filled in the background's colour, over the rest: eyes and mouths. */
  readonly holes?: string;
  /** Thin strokes in the background's colour: seams and facets. */
  readonly seams?: string;
}

export function oval(x: number, y: number, wide: number, tall: number): string {
  const arc = `a${wide} ${tall} 0 1 1`;
  return `M${x - wide} ${y}${arc} ${2 * wide} 0${arc} ${-2 * wide} 0z`;
}

export function disc(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function box(x: number, y: number, width: number, height: number, round = 0): string {
  const [across, down, r] = [width - 2 * round, height - 2 * round, round];
  return `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}z`;
}

export function star(x: number, y: number, outer: number, inner: number, points: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 === 0 ? outer : inner];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}
