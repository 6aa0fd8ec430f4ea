import { translated } from '../language';

const en = {
  playing: 'Now and next',
  now: 'Now',
  next: 'Next',
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  notATournament: 'This document is not a tournament.',
  hint: 'Put this window on the projector. A double click, or F, fills the screen.',
};

const es: typeof en = {
  playing: 'Ahora y después',
  now: 'Ahora',
  next: 'Después',
  page: (page, pages) => `Página ${page} de ${pages}`,
  notATournament: 'Este documento no es un torneo.',
  hint: 'Lleva esta ventana al proyector. Con un doble clic, o con F, ocupa toda la pantalla.',
};

export const hallWords = translated({ en, es });
