import { For, type JSX } from 'solid-js';
import { t as frame } from '../../i18n/frame';
import { installHelp } from '../../i18n/install';
import { Dialog } from '../ui/Dialog';

export default function InstallHelp(props: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={frame.install} forReading onClose={props.onClose}>
      <For each={installHelp}>
        {({ heading, text }) => (
          <section>
            <h3>{heading}</h3>
            <p>{text}</p>
          </section>
        )}
      </For>
    </Dialog>
  );
}
