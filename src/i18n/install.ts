import { translated } from './language';

const en = [
  {
    heading: 'iPad and iPhone',
    text: 'In Safari, tap Share, then “Add to Home Screen”.',
  },
  {
    heading: 'Take your work with you',
    text: 'Safari can clear a site’s data after 7 days without a visit, so installing is safer. The installed app does not see what you made in Safari: use “Back up everything” in the Library first, then “Open file” in the app.',
  },
  {
    heading: 'Android and computers',
    text: 'Choose “Install” in the browser’s menu or address bar, or “Add to Dock” in Safari on a Mac. Where there is no such option, a bookmark works offline too.',
  },
];

const es: typeof en = [
  {
    heading: 'iPad y iPhone',
    text: 'En Safari, toca Compartir y luego «Añadir a pantalla de inicio».',
  },
  {
    heading: 'Llévate tu trabajo',
    text: 'Safari puede borrar los datos de un sitio tras 7 días sin visitarlo, así que instalar es más seguro. La app instalada no ve lo que hiciste en Safari: usa antes «Copia de seguridad de todo» en la Biblioteca, y después «Abrir archivo» en la app.',
  },
  {
    heading: 'Android y ordenadores',
    text: 'Elige «Instalar» en el menú o en la barra de direcciones del navegador, o «Añadir al Dock» en Safari para Mac. Si no hay esa opción, un marcador también funciona sin conexión.',
  },
];

export const installHelp = translated({ en, es });
