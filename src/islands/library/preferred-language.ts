import { language, LANGUAGES } from '../../i18n/language';
import { BASE, pathOf } from '../../i18n/routes';
import { recall } from '../ui/preferences';

/**
 * Only the bare home page follows the remembered language, or else the browser's; any other
 * address says what it wants. Returns whether the page is being replaced.
 */
export function redirectToPreferredLanguage(): boolean {
  // Coming from the Spanish home page is a choice too, even where it cannot be remembered.
  const cameBySwitch = document.referrer === location.origin + pathOf('es');
  if (location.pathname !== BASE) return false;
  const wishes = [recall('language'), cameBySwitch ? 'en' : undefined, ...navigator.languages];
  const preferred = wishes
    .map((wish) => LANGUAGES.find((known) => known === wish?.split('-')[0]))
    .find(Boolean);
  if (!preferred || preferred === language) return false;
  location.replace(pathOf(preferred) + location.search + location.hash);
  return true;
}
