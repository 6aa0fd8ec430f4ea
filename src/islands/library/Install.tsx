import { createSignal, lazy, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { onWindow } from '../ui/events';
import { isInstalledOnIos } from '../ui/platform';

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
    appinstalled: Event;
  }
}

const InstallHelp = lazy(() => import('./InstallHelp'));

/** Uses the browser's own prompt where there is one, and explains the steps elsewhere. */
export default function Install(): JSX.Element {
  const [isInstalled, setIsInstalled] = createSignal(
    matchMedia('(display-mode: standalone)').matches || isInstalledOnIos(),
  );
  const [showsHelp, setShowsHelp] = createSignal(false);
  let offer: WindowEventMap['beforeinstallprompt'] | undefined;

  onWindow('beforeinstallprompt', (event) => (offer = event));
  onWindow('appinstalled', () => setIsInstalled(true));

  function install(): void {
    if (offer) void offer.prompt();
    else setShowsHelp(true);
    // The browser allows one prompt for each offer.
    offer = undefined;
  }

  return (
    <Show when={!isInstalled()}>
      <button type="button" class="button" onClick={install}>
        {t.install}
      </button>
      <Show when={showsHelp()}>
        <InstallHelp onClose={() => setShowsHelp(false)} />
      </Show>
    </Show>
  );
}
