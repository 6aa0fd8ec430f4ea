import { ArrowLeft } from 'lucide';
import { onMount, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/game-maker';
import type { DocumentHandle } from '../../engine/document-handle';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import type { LevelDoc } from '../editor/editor';
import LevelView from '../LevelView';
import styles from './GameMaker.module.css';

interface LevelInGameProps {
  readonly doc: DocumentHandle<'games'>;
  readonly title: string;
  readonly place: number;
  readonly onClose: () => void;
}

/** The level editor, on the level that the game's service was last told to edit. */
export default function LevelInGame(props: LevelInGameProps): JSX.Element {
  const game = untrack(() => props.doc);
  const doc: LevelDoc = {
    ...game,
    status: () => ({ ...game.status(), title: props.title || game.status().title }),
    view: (task) => game.view((service) => task(service.level)),
    edit: (task) => game.edit((service) => task(service.level)),
    ask: (task) => game.ask((service) => task(service.level)),
  };
  endOnBack(() => props.onClose());

  return (
    <div class={styles.inGame}>
      <div>
        <Button
          ref={(button) => onMount(() => button.focus())}
          variant="quiet"
          icon={ArrowLeft}
          onClick={props.onClose}
        >
          {t.allLevels}
        </Button>
        <h2>
          {t.level(props.place)}
          {props.title && `: ${props.title}`}
        </h2>
      </div>
      <div>
        <LevelView doc={doc} />
      </div>
    </div>
  );
}
