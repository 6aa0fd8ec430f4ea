import { Maximize, Minimize } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/play';
import { Button } from '../../ui/Button';
import type { FullScreen } from '../../ui/full-screen';

export function FullScreenButton(props: { readonly of: FullScreen | undefined }): JSX.Element {
  return (
    <Show when={props.of}>
      {(screen) => (
        <Button
          icon={screen().isOn() ? Minimize : Maximize}
          label={screen().isOn() ? t.leaveFullScreen : t.fullScreen}
          onClick={() => screen().toggle()}
        />
      )}
    </Show>
  );
}
