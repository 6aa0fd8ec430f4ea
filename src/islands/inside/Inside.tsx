import type { JSX } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';

export default function Inside(props: { readonly doc: DocumentHandle }): JSX.Element {
  return <section aria-label={t.inside} data-kind={props.doc.kind} />;
}
