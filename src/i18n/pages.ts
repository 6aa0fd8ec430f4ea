import type { Language } from './language';

const BROWSERS = 'Safari 16.4 (iPadOS 16.4), Chrome 111, Edge 111, Firefox 128';

const en = {
  name: 'English',
  headline: 'Run a tournament, pick an alien, build a level, learn a structure.',
  description:
    'Run a tournament, pick an alien, build a level, learn a structure. Works with no signal and no account, and shows the data structures inside.',
  lead: 'No account and no signal needed. Everything is saved on this device as you go.',
  tools: {
    tournaments: {
      name: 'Tournaments',
      pitch:
        'Type the names and play: a family cup, or a whole event with groups, knockouts and a timetable.',
      example: 'A cup, half played',
    },
    aliens: {
      name: 'Aliens',
      pitch:
        'Turn the dial and transform, design aliens of your own, and take on fifteen villains.',
      example: 'Seven aliens’ tree',
    },
    levels: {
      name: 'Levels',
      pitch: 'Paint a platform level, play it at once, and have it proved that it can be finished.',
      example: 'Goomba Hills',
    },
    workbench: {
      name: 'Structures',
      pitch:
        'Type your own keys into a tree, a table, a sort or a graph, follow every step, and practise.',
      example: 'AVL rotations',
    },
  },
  example: 'Example',
  insideTitle: 'See how it works',
  inside:
    'Press “Inside” in a tournament, a roster or a level to step through the real lists, trees, tables and matrices behind what you just did.',
  needsScript: 'Recreo needs JavaScript.',
  oldBrowser: `This browser is too old for Recreo, and parts of it will not work. Update it, or use another: ${BROWSERS}, or later.`,
  licences: 'Licences',
  unaffiliated: 'Not affiliated with the owners of Mario or Ben 10.',
};

const es: typeof en = {
  name: 'Español',
  headline: 'Organiza un torneo, elige un alien, crea un nivel, aprende estructuras.',
  description:
    'Organiza un torneo, elige un alien, crea un nivel, aprende estructuras. Funciona sin cobertura y sin cuenta, y enseña sus estructuras de datos por dentro.',
  lead: 'Sin cuenta y sin cobertura. Todo se guarda en este dispositivo sobre la marcha.',
  tools: {
    tournaments: {
      name: 'Torneos',
      pitch:
        'Escribe los nombres y a jugar: una copa en familia o un evento con grupos, eliminatorias y horario.',
      example: 'Una copa a medias',
    },
    aliens: {
      name: 'Aliens',
      pitch:
        'Gira el dial y transfórmate, diseña tus propios aliens y enfréntate a quince villanos.',
      example: 'Árbol de siete aliens',
    },
    levels: {
      name: 'Niveles',
      pitch: 'Pinta un nivel de plataformas, juégalo al momento y comprueba que se puede terminar.',
      example: 'Colinas Goomba',
    },
    workbench: {
      name: 'Estructuras',
      pitch:
        'Escribe tus claves en un árbol, una tabla, un ordenamiento o un grafo, sigue cada paso y practica.',
      example: 'Rotaciones AVL',
    },
  },
  example: 'Ejemplo',
  insideTitle: 'Mira cómo funciona',
  inside:
    'Pulsa «Por dentro» en un torneo, una colección o un nivel y recorre paso a paso las listas, árboles, tablas y matrices que hay detrás de lo que acabas de hacer.',
  needsScript: 'Recreo necesita JavaScript.',
  oldBrowser: `Este navegador es demasiado antiguo para Recreo y algunas partes no funcionarán. Actualízalo o usa otro: ${BROWSERS} o posteriores.`,
  licences: 'Licencias',
  unaffiliated: 'Sin relación con los propietarios de Mario ni de Ben 10.',
};

/** The static text of the pages. Both languages are kept, because one build renders both. */
export const PAGES: Record<Language, typeof en> = { en, es };
