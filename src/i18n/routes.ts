import type { Kind } from '../domain/constants';
import type { Language } from './language';

/** The path that the site is served under, with its final slash. */
export const BASE = import.meta.env.BASE_URL.replace(/\/?$/, '/');

/** A kind's page, or the one that plays a link. */
export type PageName = Kind | 'play';

const ROUTES: Partial<Record<PageName, string>> = {
  workbench: 'structures',
  assignments: 'structures/class',
  games: 'levels/game',
  play: 'levels/play',
};

/** With no page, the home page. English has no prefix. */
export function pathOf(language: Language, page?: PageName): string {
  return (
    BASE + (language === 'en' ? '' : `${language}/`) + (page ? `${ROUTES[page] ?? page}/` : '')
  );
}
