import type { APIRoute } from 'astro';
import { TOOL_KINDS } from '../../domain/constants';
import { PAGES } from '../../i18n/pages';
import { BASE, pathOf } from '../../i18n/routes';
import type { PageProps } from '../../layouts/languages';

export { getStaticPaths } from '../../layouts/languages';

const ACCEPTED = {
  'text/plain': ['.txt', '.trf'],
  'text/csv': ['.csv'],
  'text/tab-separated-values': ['.tsv'],
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': ['.xlsx'],
  'application/json': ['.json', '.tmj'],
  'application/xml': ['.tmx'],
};

const ICONS = (['any', 'maskable'] as const).flatMap((purpose) =>
  [192, 512].map((size) => ({
    src: `${BASE}icons/${purpose}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
);

/** One id and one start for both languages: it is the same app, and `/` picks the language. */
export const GET: APIRoute<PageProps> = ({ props: { language } }) =>
  Response.json({
    id: BASE,
    name: 'Recreo',
    short_name: 'Recreo',
    description: PAGES[language].description,
    lang: language,
    start_url: BASE,
    scope: BASE,
    display: 'standalone',
    background_color: '#faf6ee',
    theme_color: '#ffffff',
    icons: ICONS,
    shortcuts: TOOL_KINDS.map((kind) => ({
      name: PAGES[language].tools[kind].name,
      url: pathOf(language, kind),
    })),
    file_handlers: [{ action: pathOf(language), accept: ACCEPTED }],
    share_target: {
      action: `${BASE}share`,
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { text: 'text', files: [{ name: 'file', accept: Object.entries(ACCEPTED).flat(2) }] },
    },
  });
