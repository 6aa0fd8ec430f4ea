import { Play as PlayIcon } from 'lucide';
import { createSignal, lazy, Show, untrack, type JSX } from 'solid-js';
import { UNIQUE_KINDS, type UniqueKind } from '../../domain/levels/constants';
import type { Position } from '../../domain/levels/layout';
import { t } from '../../i18n/levels/editor';
import type { PlayMode } from '../../worker/levels/play/session';
import type { LevelOverview } from '../../worker/levels/views';
import { Button } from '../ui/Button';

import { isTyping } from '../ui/events';
import { clearRefusal, refuse } from '../ui/toasts';
import { Board } from './board/Board';
import { BoardBar } from './board/BoardBar';
import { CheckLevel } from './check/CheckLevel';
import { createChecks } from './check/checks';

import { shareClipboard } from './editor/clipboard';
import { createEditor, EditorContext, type LevelDoc } from './editor/editor';
import { followShortcuts } from './editor/shortcuts';

import { ListPanel } from './list/ListPanel';
import styles from './LevelEditor.module.css';
import { createDragging } from './palette/dragging';
import { Palette } from './palette/Palette';
import { Toolbox } from './palette/Toolbox';
import { KindIcon } from './KindIcon';
import { Play, preparePlay } from './play/Play';

const VerdictCard = lazy(() => import('./check/VerdictCard'));

interface LevelEditorProps {
  readonly doc: LevelDoc;
  readonly level: LevelOverview;
}

/** The editor, and the game in its place while one is played. */
export function LevelEditor(props: LevelEditorProps): JSX.Element {
  const doc = untrack(() => props.doc);
  const editor = createEditor(doc, () => props.level, playFrom);
  const checks = createChecks(editor);
  const [mode, setMode] = createSignal<PlayMode>();
  const [surface, setSurface] = createSignal<HTMLElement>();
  const { dragged, pickUp } = createDragging(editor, surface);
  let playButton: HTMLButtonElement | undefined;
  let checkButton: HTMLButtonElement | undefined;
  shareClipboard(editor);
  preparePlay(editor);

  function askFor(kind: UniqueKind): void {
    editor.chooseTool('brush');
    editor.chooseSource(kind);
    refuse(t.missing[kind]);
  }

  /** Dismisses any check that the user asked for, because its search would slow the game. */
  function start(chosen: PlayMode): void {
    if (checks.isAsked()) checks.dismiss();
    setMode(chosen);
  }

  async function play(chosen: PlayMode = 'play'): Promise<void> {
    const missingFrom = ({ markers }: LevelOverview): UniqueKind | undefined =>
      UNIQUE_KINDS.find((kind) => !markers[kind]);
    // Start at once if nothing is missing. If something is, ask the worker: the page may be one
    // edit behind.
    const missing =
      missingFrom(props.level) && missingFrom(await doc.ask((service) => service.overview()));
    clearRefusal();
    if (missing) askFor(missing);
    else start(chosen);
  }

  async function check(timeLimit: 'usual' | 'long'): Promise<void> {
    checkButton?.focus();
    const verdict = await checks.ask(timeLimit);
    if (verdict?.type === 'undecided') editor.viewport.centre(verdict.furthest);
    if (verdict?.type !== 'incomplete') return;
    checks.dismiss();
    askFor(verdict.missing);
  }

  function dismissOnEscape(event: KeyboardEvent): void {
    const { key, defaultPrevented, target } = event;
    if (key !== 'Escape' || defaultPrevented || isTyping(event) || !checks.isAsked()) return;
    if (target !== surface()) checkButton?.focus();
    checks.dismiss();
  }

  function playFrom(from: Position): void {
    void play({ from });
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
        <div class={styles.workbench} onKeyDown={dismissOnEscape}>
          <div>
            <div class={styles.actions}>
              <CheckLevel
                ref={(element) => (checkButton = element)}
                checks={checks}
                onCheck={() => void check('usual')}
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

            <div class={styles.world}>
              <Board onSurface={setSurface} />
              <div role="status">
                <Show when={checks.isAsked()}>
                  <VerdictCard
                    checks={checks}
                    onPlay={start}
                    onLonger={() => void check('long')}
                    onLeave={() => checkButton?.focus()}
                  />
                </Show>
              </div>
            </div>
            <BoardBar onRace={() => void play('race')} />
          </div>
        </div>
        <ListPanel onPickUp={(event) => pickUp(event, 'list')} />
        <Show when={dragged()}>
          {(object) => (
            <div class={styles.dragged} style={{ translate: `${object().x}px ${object().y}px` }}>
              <KindIcon kind={object().kind} size={48} />
            </div>
          )}
        </Show>
      </div>
      <Show when={mode()} keyed>
        {(chosen) => (
          <Play
            ask={(task) => doc.ask((service) => task(service.play))}
            mode={chosen}
            onExit={edit}
          />
        )}
      </Show>
    </EditorContext.Provider>
  );
}
