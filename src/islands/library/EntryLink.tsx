import type { JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { BASE } from '../../i18n/routes';
import type { Entry } from '../../worker/documents/record';
import styles from './EntryLink.module.css';
import { formatMoment } from './listing';
import { urlOf } from './navigation';

export function EntryLink(props: { readonly entry: Entry }): JSX.Element {
  return (
    <a class={styles.entry} href={urlOf(props.entry.kind, props.entry.id)}>
      <img src={`${BASE}icons/${props.entry.kind}.svg`} alt="" width="40" height="40" />
      <strong>{props.entry.title}</strong>
      <small>
        {t.kinds[props.entry.kind]} · {formatMoment(props.entry.updated)}
      </small>
    </a>
  );
}
