import type { Language } from './language';

const en = {
  name: 'English',
  headline: 'Run a tournament, pick an alien, build a level.',
  description:
    'Run a tournament, pick an alien, build a level. Works with no signal and no account, and shows the data structures inside.',
  lead: 'No account and no signal needed. Everything is saved on this device as you go.',
  tools: {
    tournaments: {
      name: 'Tournaments',
      pitch:
        'Type the names and everyone plays everyone. One tap a result, and the table is ready.',
    },
    aliens: {
      name: 'Aliens',
      pitch:
        'Turn the dial, transform and win. Twenty aliens to start with, and room for thousands.',
    },
    levels: {
      name: 'Levels',
      pitch: 'Paint a platform level, play it at once, and have it proved that it can be finished.',
    },
  },
  insideTitle: 'See how it works',
  inside:
    'Press “Inside” in any tool to step through the real lists, trees, tables and matrices behind what you just did.',
  needsScript: 'Recreo needs JavaScript.',
  licences: 'Licences',
  unaffiliated: 'Not affiliated with the owners of Mario or Ben 10.',
};

const es: typeof en = {
  name: 'Español',
  headline: 'Organiza un torneo, elige un alien, crea un nivel.',
  description:
    'Organiza un torneo, elige un alien, crea un nivel. Funciona sin cobertura y sin cuenta, y enseña sus estructuras de datos por dentro.',
  lead: 'Sin cuenta y sin cobertura. Todo se guarda en este dispositivo sobre la marcha.',
  tools: {
    tournaments: {
      name: 'Torneos',
      pitch:
        'Escribe los nombres y juegan todos contra todos. Un toque por resultado y ya tienes la clasificación.',
    },
    aliens: {
      name: 'Aliens',
      pitch: 'Gira el dial, transfórmate y gana. Veinte aliens para empezar y sitio para miles.',
    },
    levels: {
      name: 'Niveles',
      pitch: 'Pinta un nivel de plataformas, juégalo al momento y comprueba que se puede terminar.',
    },
  },
  insideTitle: 'Mira cómo funciona',
  inside:
    'Pulsa «Por dentro» en cualquier herramienta y recorre paso a paso las listas, árboles, tablas y matrices que hay detrás de lo que acabas de hacer.',
  needsScript: 'Recreo necesita JavaScript.',
  licences: 'Licencias',
  unaffiliated: 'Sin relación con los propietarios de Mario ni de Ben 10.',
};

/** The static text of the pages. Both languages are kept, because one build renders both. */
export const PAGES: Record<Language, typeof en> = { en, es };
