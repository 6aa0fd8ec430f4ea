import type { Kind } from '../domain/constants';
import type { Language } from './language';

/** The path that the site is served under, with its final slash. */
export const BASE = import.meta.env.BASE_URL.replace(/\/?$/, '/');

/** A tool's page, or with no tool the home page. English has no prefix. */
export function pathOf(language: Language, tool?: Kind): string {
  return BASE + (language === 'en' ? '' : `${language}/`) + (tool ? `${tool}/` : '');
}
