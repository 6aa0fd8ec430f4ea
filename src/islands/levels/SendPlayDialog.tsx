import { createMemo, type JSX } from 'solid-js';
import { BASE } from '../../i18n/routes';
import type { FileAndLink } from '../../worker/levels/contest/contest';
import { fileName } from '../ui/files';
import SendDialog from '../ui/SendDialog';

interface SendPlayDialogProps {
  readonly heading: string;
  readonly effect: string;
  readonly toSend: FileAndLink;
  readonly onClose: () => void;
  readonly children?: JSX.Element;
}

/** Sends a level or a game to play, or a run. */
export default function SendPlayDialog(props: SendPlayDialogProps): JSX.Element {
  // The home page opens a link in its reader's own language.
  const link = createMemo(() => Promise.resolve(location.origin + BASE + props.toSend.fragment));
  const file = (): Promise<File> => {
    const { text, title } = props.toSend;
    return Promise.resolve(new File([text], fileName(title, 'txt'), { type: 'text/plain' }));
  };
  return (
    <SendDialog
      heading={props.heading}
      effect={props.effect}
      title={props.toSend.title}
      link={link()}
      file={file}
      onClose={props.onClose}
    >
      {props.children}
    </SendDialog>
  );
}
