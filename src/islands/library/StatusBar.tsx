import { CircleCheck, Cloud } from 'lucide';
import type { JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { Icon } from '../ui/Icon';
import { Notices } from '../ui/Notices';
import { offline } from './offline';

/** Fills the strip at the foot of every page: messages, and whether the app works offline. */
export function StatusBar(): JSX.Element {
  const bar = document.querySelector<HTMLElement>('.status-bar') ?? document.body;
  const sign = (
    <p class="offline-sign" data-state={offline()} title={t.offline[offline()]}>
      <Icon of={offline() === 'ready' ? CircleCheck : Cloud} />
      <span>{t.offline[offline()]}</span>
    </p>
  ) as HTMLElement;
  bar.append(sign);
  return <Notices home={bar} />;
}
