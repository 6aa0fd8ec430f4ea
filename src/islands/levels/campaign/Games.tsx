import { Pencil } from 'lucide';
import { createEffect, createSignal, lazy, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/game-maker';
import { t as play } from '../../../i18n/levels/play';
import type { CampaignOutline } from '../../../worker/levels/campaign/service';
import type { DocumentHandle } from '../../engine/document-handle';
import { Button } from '../../ui/Button';
import { Workspace } from '../../workspace/Workspace';
import { isEditedGame, setEditedGame } from './edited-game';
import { exampleGame, newGame } from './new-game';

const GameMaker = lazy(() => import('./GameMaker'));
const GamePlay = lazy(() => import('./GamePlay'));

interface OpenGameProps {
  readonly doc: DocumentHandle<'games'>;
  readonly outline: CampaignOutline;
}

function OpenGame(props: OpenGameProps): JSX.Element {
  const doc = untrack(() => props.doc);
  const [isEditing, setIsEditing] = createSignal(untrack(() => isEditedGame(doc.status().id)));
  createEffect(() => props.outline.isPlayable || setIsEditing(true));
  createEffect(() => setEditedGame(isEditing() ? doc.status().id : ''));

  return (
    <Show
      when={props.outline.isPlayable && !isEditing()}
      fallback={<GameMaker doc={doc} outline={props.outline} onPlay={() => setIsEditing(false)} />}
    >
      <GamePlay
        ask={(task) => doc.ask((service) => task(service.playing))}
        version={doc.version()}
        actions={
          <Button icon={Pencil} onClick={() => setIsEditing(true)}>
            {t.editGame}
          </Button>
        }
      />
    </Show>
  );
}

function Outlined(props: Pick<OpenGameProps, 'doc'>): JSX.Element {
  const outline = untrack(() => props.doc).view((service) => service.outline());
  return <Show when={outline()}>{(known) => <OpenGame doc={props.doc} outline={known()} />}</Show>;
}

export default function Games(): JSX.Element {
  return (
    <Workspace
      kind="games"
      help={{ tips: t.tips, shortcuts: play.shortcuts }}
      start={newGame()}
      example={exampleGame}
    >
      {(doc) => <Outlined doc={doc} />}
    </Workspace>
  );
}
