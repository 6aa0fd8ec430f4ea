import { LANGUAGES, type Language } from '../i18n/language';

export interface PageProps {
  readonly language: Language;
}

/** Each page is written once, and built for every language by exporting this. */
export function getStaticPaths(): { params: { language: string | undefined }; props: PageProps }[] {
  return LANGUAGES.map((language) => ({
    params: { language: language === 'en' ? undefined : language },
    props: { language },
  }));
}
