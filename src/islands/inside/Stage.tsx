import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ArrowUpToLine, ImageDown, List } from 'lucide';
import { createEffect, createMemo, createSignal, For, on, Show, type JSX } from 'solid-js';
import { say, t } from '../../i18n/inside';
import type { Anchor, Box } from '../../worker/inside/graph';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { Canvas } from './Canvas';
import { Outline } from './Outline';
import type { Picture } from './pictures';
import type { Format } from './saving';
import styles from './Stage.module.css';

interface StageProps {
  readonly picture: Picture | undefined;
  readonly pace: number;
  readonly onAnchor: (anchor: Anchor | undefined) => void;
  readonly onSeek: (position: number) => void;
  readonly onSplay: (name: string) => void;
  readonly onSave: (format: Format) => void;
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
export function Stage(props: StageProps): JSX.Element {
  const [isOutlined, setIsOutlined] = createSignal(false);
  const [selected, setSelected] = createSignal<string>();
  const drawing = (): Picture['drawing'] => props.picture?.drawing;
  const found = createMemo(() => drawing()?.boxes.find((box) => box.emphasis === 'found')?.id);
  const chosen = (): Box | undefined =>
    drawing()?.boxes.find(({ id, role }) => id === selected() && role === 'item');
  const sought = (): Extract<Anchor, { name: string }> | undefined => {
    const anchor = props.picture?.request.anchor;
    return anchor && 'name' in anchor ? anchor : undefined;
  };
  const exhibit = createMemo(() => props.picture?.exhibit);
  const legend = (): string | undefined =>
    props.picture && t.exhibits[props.picture.exhibit].legend;
  createEffect(on([found, exhibit], ([id]) => setSelected(id)));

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
    <div class={styles.stage}>
      <div class={styles.tools}>
        <input
          type="search"
          aria-label={t.find}
          placeholder={t.find}
          enterkeyhint="search"
          disabled={!drawing()}
          onKeyDown={(event) => event.key === 'Enter' && find(event.currentTarget.value)}
          onInput={(event) => event.currentTarget.value || find('')}
        />
        <Show when={props.picture?.canSplay}>
          <Button
            icon={ArrowUpToLine}
            disabled={!chosen()}
            onClick={() => props.onSplay(chosen()?.label ?? '')}
          >
            <span class={styles.wordy}>{t.splay}</span>
          </Button>
        </Show>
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
        <Canvas picture={props.picture} pace={props.pace} selected={chosen()?.id} onPress={press} />
      </div>
      <Show when={drawing()} fallback={<div class={styles.notice}>{props.children}</div>}>
        {(graph) => (
          <Show when={isOutlined()}>
            <Outline graph={graph()} selected={chosen()?.id} onPress={press} />
          </Show>
        )}
      </Show>

      <div class={styles.overlay} aria-live="polite">
        {props.overlay}
      </div>

      <div class={styles.window}>
        <p aria-live="polite">
          <Show when={legend()} keyed>
            {(text) => `${text} `}
          </Show>
          <Show when={!found() && sought()} keyed>
            {({ name }) => `${t.notFound(name)} `}
          </Show>
          <Show when={drawing()?.note} keyed>
            {(note) => say(note)}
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
