import type { LookPart } from '../../../domain/aliens/constants';

type Theme = Partial<Record<LookPart, number>>;

/**
 * Themes, matched by how a word starts in either language. The face still comes from the whole
 * name, so two aliens of one theme look different.
 */
const THEMES: readonly (readonly [RegExp, Theme])[] = [
  [
    /\b(fire|flam[ei]|blaz|lava\b|magma|volca|infern|fueg|llamas?\b|llamarada|brasa)/,
    { colour: 40, trim: 95, top: 2 },
  ],
  [
    /\b(ic[ey]\b|iceberg|frost|froz|snow|hiel|helad|nieve|escarcha|glaci)/,
    { colour: 215, trim: 190, top: 2, limbs: 5 },
  ],
  [
    /\b(water|aqua|wave|shark|agua|acua|olas?\b|tiburon|ocean)/,
    { colour: 245, trim: 200, top: 4, body: 3 },
  ],
  [
    /\b(bolt|thunder|lightning|spark|volt|electr|ray(o|it)|trueno|chisp|relampag)/,
    { colour: 100, trim: 70, top: 8 },
  ],
  [
    /\b(plant|leaf|tree|flower|forest|hoja|arbol|flor\b|bosque|cactus)/,
    { colour: 140, trim: 110, top: 1, limbs: 4 },
  ],
  [
    /\b(rock|stone|boulder|roca|rocos|piedra|pedrusco)/,
    { colour: 65, trim: 50, body: 1, limbs: 0 },
  ],
  [
    /\b(ghost|shadow|night|dark|fantasm|sombr(a|io)|noche|oscur)/,
    { colour: 300, trim: 270, body: 3 },
  ],
];

/** The colours and parts that a name such as "Fire Boy" asks for. It is in lower case, without accents. */
export function themeOf(name: string): Theme | undefined {
  return THEMES.find(([words]) => words.test(name))?.[1];
}
