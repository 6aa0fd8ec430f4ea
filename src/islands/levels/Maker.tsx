import { Play as PlayIcon } from 'lucide';
import { createSignal, Show, untrack, type JSX } from 'solid-js';
import { UNIQUE_KINDS, type UniqueKind } from '../../domain/levels/constants';
import { t } from '../../i18n/levels';
import type { PlayMode } from '../../worker/levels/play/session';
import type { Overview } from '../../worker/levels/views';
import { Button } from '../ui/Button';
import { Later } from '../ui/Later';
import { clearRefusal, refuse } from '../ui/toasts';
import { Board } from './board/Board';
import { BoardBar } from './board/BoardBar';
import { CheckLevel } from './check/CheckLevel';
import { createChecks } from './check/checks';
import type { LevelDoc } from './doc';
import { createEditor, EditorContext } from './editor/editor';
import { followShortcuts } from './editor/shortcuts';
import { Examples } from './Examples';
import { ListPanel } from './list/ListPanel';
import styles from './Maker.module.css';
import { createCarrying } from './palette/carrying';
import { Palette } from './palette/Palette';
import { Toolbox } from './palette/Toolbox';
import { KindIcon } from './play/KindIcon';
import { Play } from './play/Play';

interface MakerProps {
  readonly doc: LevelDoc;
  readonly level: Overview;
}

/** The editor, and the game in its place while one is played. */
export function Maker(props: MakerProps): JSX.Element {
  const doc = untrack(() => props.doc);
  const editor = createEditor(doc, () => props.level);
  const checks = createChecks(doc);
  const [mode, setMode] = createSignal<PlayMode>();
  const [surface, setSurface] = createSignal<HTMLElement>();
  const { carried, pickUp } = createCarrying(editor, surface);
  let playButton: HTMLButtonElement | undefined;

  function askFor(kind: UniqueKind): void {
    editor.chooseTool('brush');
    editor.chooseSource(kind);
    refuse(t.missing[kind]);
  }

  /** A search that was asked for would take the processor from the game. */
  function start(chosen: PlayMode): void {
    if (checks.isAsked()) checks.dismiss();
    setMode(chosen);
  }

  async function play(): Promise<void> {
    const missingFrom = ({ markers }: Overview): UniqueKind | undefined =>
      UNIQUE_KINDS.find((kind) => !markers[kind]);
    // The game starts without a wait, unless the page may be one edit behind.
    const missing =
      missingFrom(props.level) && missingFrom(await doc.ask((service) => service.overview()));
    clearRefusal();
    if (missing) askFor(missing);
    else start('play');
  }

  function edit(): void {
    setMode(undefined);
    playButton?.focus();
  }

  return (
    <EditorContext.Provider value={editor}>
      <div
        ref={(scope) => followShortcuts(scope, editor, () => void play())}
        class={styles.maker}
        hidden={mode() !== undefined}
      >
        <div class={styles.workbench}>
          <div>
            <Later>
              <div class={styles.actions}>
                <CheckLevel
                  checks={checks}
                  onPlay={start}
                  onShow={(cell) => editor.viewport.centre(cell)}
                  onMissing={askFor}
                />
                <Button
                  ref={(element) => (playButton = element)}
                  class={styles.play}
                  variant="primary"
                  icon={PlayIcon}
                  aria-keyshortcuts="P"
                  onClick={() => void play()}
                >
                  {t.play}
                </Button>
              </div>
              <Palette onPickUp={pickUp} />
              <Toolbox />
            </Later>
            <Later>
              <div class={styles.world}>
                <Board onSurface={setSurface} />
                <Examples />
              </div>
              <BoardBar />
            </Later>
          </div>
        </div>
        <ListPanel onPickUp={(event) => pickUp(event, 'list')} />
        <Show when={carried()}>
          {(object) => (
            <div class={styles.carried} style={{ translate: `${object().x}px ${object().y}px` }}>
              <KindIcon kind={object().kind} size={48} />
            </div>
          )}
        </Show>
      </div>
      <Show when={mode()} keyed>
        {(chosen) => <Play doc={doc} mode={chosen} onExit={edit} />}
      </Show>
    </EditorContext.Provider>
  );
}
