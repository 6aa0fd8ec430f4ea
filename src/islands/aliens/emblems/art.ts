/** An emblem on a grid of 48 by 48, as SVG path data in three layers. */
export interface Art {
  /** The filled silhouette. */
  readonly body: string;
  /** Thick strokes in the silhouette's colour: limbs, antennae, rays. */
  readonly limbs?: string;
  /** Filled in the background's colour, over the rest: eyes and mouths. */
  readonly holes?: string;
  /** Thin strokes in the background's colour: seams and facets. */
  readonly seams?: string;
  readonly hue: number;
}

export function disc(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 1`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}
