import { lazy, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/tournaments/board';
import { Workspace } from '../workspace/Workspace';
import { displayedId } from './hall/address';
import { EXAMPLE } from './start/example';
import { TournamentView } from './TournamentView';

const HallDisplay = lazy(() => import('./hall/HallDisplay'));
const Start = lazy(() => import('./start/Start'));

export default function Tournaments(): JSX.Element {
  return (
    <Show
      when={displayedId()}
      keyed
      fallback={
        <Workspace kind="tournaments" help={t.help} start={() => <Start />} example={() => EXAMPLE}>
          {(doc) => <TournamentView doc={doc} />}
        </Workspace>
      }
    >
      {(id) => <HallDisplay id={id} />}
    </Show>
  );
}
