import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ArrowUpToLine, ImageDown, List } from 'lucide';
import { createEffect, createMemo, createSignal, For, on, Show, type JSX } from 'solid-js';
import { t, wordNote } from '../../i18n/inside/panel';
import type { Box, Drawing, WindowAnchor } from '../../domain/structures/drawing/drawing';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { Canvas } from './Canvas';
import { Outline } from './Outline';
import type { RenderedDrawing } from './rendering';
import type { DrawingFormat } from './saving';
import styles from './DrawingPane.module.css';

interface DrawingPaneProps {
  readonly rendered: RenderedDrawing | undefined;
  readonly anchor: WindowAnchor | undefined;
  readonly legend?: string;
  /** Puts its buttons beside the drawing, and has a search only when some of it is left out. */
  readonly isCompact?: boolean;
  readonly glideMs: number;
  readonly onAnchor: (anchor: WindowAnchor | undefined) => void;
  readonly onSeek: (position: number) => void;
  readonly onSplay?: (name: string) => void;
  readonly onSave: (format: DrawingFormat) => void;
  /** Further buttons for its bar. */
  readonly actions?: JSX.Element;
  /** Shown over the drawing. */
  readonly overlay: JSX.Element;
  /** Shown in place of a drawing. */
  readonly children: JSX.Element;
}

const MOVES = [
  ['left', ArrowLeft],
  ['up', ArrowUp],
  ['down', ArrowDown],
  ['right', ArrowRight],
] as const;

const FORMATS = ['svg', 'png', 'dot'] as const;

/** The drawing, with the means to search it, move its window, read it as text and save it. */
export function DrawingPane(props: DrawingPaneProps): JSX.Element {
  const [isOutlined, setIsOutlined] = createSignal(false);
  const [selected, setSelected] = createSignal<string>();
  const drawing = (): Drawing | undefined => props.rendered?.drawing;
  const found = createMemo(() => drawing()?.boxes.find((box) => box.emphasis === 'found')?.id);
  const chosen = (): Box | undefined =>
    drawing()?.boxes.find(({ id, role }) => id === selected() && role === 'item');
  const sought = (): Extract<WindowAnchor, { name: string }> | undefined => {
    const { anchor } = props;
    return anchor && 'name' in anchor ? anchor : undefined;
  };
  const title = createMemo(() => props.rendered?.title);
  createEffect(on([found, title], ([id]) => setSelected(id)));

  function press(box: Box | undefined): void {
    if (box?.leadsTo) props.onAnchor(box.leadsTo);
    else if (box?.position !== undefined) props.onSeek(box.position);
    else setSelected(box?.id);
  }

  /** Asking for the same name again goes on to its next match. */
  function find(typed: string): void {
    const [name, last] = [typed.trim(), sought()];
    props.onAnchor(name ? { name, match: last?.name === name ? last.match + 1 : 0 } : undefined);
  }

  return (
    <div class={styles.pane} data-compact={props.isCompact}>
      <div class={`${styles.tools} screen-only`}>
        <input
          hidden={props.isCompact && !drawing()?.moves && !props.anchor}
          type="search"
          aria-label={t.find}
          placeholder={t.find}
          enterkeyhint="search"
          disabled={!drawing()}
          onKeyDown={(event) => event.key === 'Enter' && find(event.currentTarget.value)}
          onInput={(event) => event.currentTarget.value || find('')}
        />
        <Show when={props.onSplay}>
          <Button
            icon={ArrowUpToLine}
            disabled={!chosen()}
            onClick={() => props.onSplay?.(chosen()?.label ?? '')}
          >
            <span class={styles.wordy}>{t.splay}</span>
          </Button>
        </Show>
        {props.actions}
        <Button
          variant="quiet"
          icon={List}
          label={t.outline}
          aria-pressed={isOutlined()}
          onClick={() => setIsOutlined(!isOutlined())}
        />
        <Menu
          variant="quiet"
          icon={ImageDown}
          label={t.save}
          items={FORMATS.map((format) => ({
            label: t.saveAs[format],
            disabled: !drawing(),
            run: () => props.onSave(format),
          }))}
        />
      </div>

      <div class={styles.board} inert={isOutlined() || !drawing()}>
        <Canvas
          rendered={props.rendered}
          glideMs={props.glideMs}
          selected={chosen()?.id}
          onPress={press}
        />
      </div>
      <Show when={drawing()} fallback={<div class={styles.notice}>{props.children}</div>}>
        {(shown) => (
          <Show when={isOutlined()}>
            <Outline drawing={shown()} selected={chosen()?.id} onPress={press} />
          </Show>
        )}
      </Show>

      <div class={styles.overlay} aria-live="polite">
        {props.overlay}
      </div>

      <div class={styles.window} data-repeats>
        <p aria-live="polite">
          <Show when={props.legend} keyed>
            {(text) => `${text} `}
          </Show>
          <Show when={!found() && sought()} keyed>
            {({ name }) => `${t.notFound(name)} `}
          </Show>
          <Show when={drawing()?.note} keyed>
            {(note) => wordNote(note)}
          </Show>
        </p>
        <Show when={drawing()?.moves}>
          {(moves) => (
            <For each={MOVES.filter(([direction]) => direction in moves())}>
              {([direction, icon]) => (
                <Button
                  variant="quiet"
                  icon={icon}
                  label={t.moveWindow[direction]}
                  disabled={!moves()[direction]}
                  onClick={() => props.onAnchor(moves()[direction])}
                />
              )}
            </For>
          )}
        </Show>
      </div>
    </div>
  );
}
