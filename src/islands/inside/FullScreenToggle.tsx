import { Maximize2 } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { t } from '../../i18n/inside/panel';
import { Button } from '../ui/Button';
import type { FullScreen } from '../ui/full-screen';

/** Shows nothing where the browser has no full screen, as on an iPhone. */
export function FullScreenToggle(props: { readonly of: FullScreen }): JSX.Element {
  return (
    <Show when={document.fullscreenEnabled}>
      <Button
        variant="quiet"
        icon={Maximize2}
        label={t.fullScreen}
        aria-pressed={props.of.isOn()}
        onClick={() => props.of.toggle()}
      />
    </Show>
  );
}
