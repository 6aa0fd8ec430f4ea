import type { JSX } from 'solid-js';
import { t } from '../../i18n/tournaments';
import { Workspace } from '../workspace/Workspace';
import { Start } from './Start';
import { TournamentView } from './TournamentView';

export default function Tournaments(): JSX.Element {
  return (
    <Workspace kind="tournaments" help={t.help} start={() => <Start />}>
      {(doc) => <TournamentView doc={doc} />}
    </Workspace>
  );
}
