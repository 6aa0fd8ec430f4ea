import { ArrowLeft, Printer } from 'lucide';
import { For, onMount, Show, untrack, type JSX } from 'solid-js';
import { t as inside } from '../../i18n/inside/panel';
import { t } from '../../i18n/workbench/bench';
import type { BenchOverview } from '../../worker/workbench/views';
import type { BenchDoc } from './commands';
import { createLatest } from '../engine/latest';
import { createRenderer } from '../inside/rendering';
import { Stopped, Waiting } from '../inside/Waiting';
import { endOnBack } from '../ui/back';
import { Button } from '../ui/Button';
import type { BenchPlayback } from './playback';
import styles from './Sheet.module.css';

interface SheetProps {
  readonly doc: BenchDoc;
  readonly overview: BenchOverview;
  readonly playback: BenchPlayback;
  readonly onClose: () => void;
}

/** The state after each key, up to the chosen operation, laid out to fill one page. */
export default function Sheet(props: SheetProps): JSX.Element {
  const render = createRenderer();
  const upTo = untrack(() => props.playback.value()?.view?.operation ?? 0);
  const sheet = createLatest(async (signal) => {
    const { states, total } = await props.playback.ask((runner) => runner.sheet(upTo), signal);
    const figures = [];
    for (const { caption, sides } of states) {
      for (const { drawing, text } of sides) {
        const { svg } = await render(drawing, '', signal);
        figures.push({ caption, text, source: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      }
    }
    // Side by side, each row holds whole pairs.
    const sides = figures.length / states.length;
    const columns = sides * Math.max(1, Math.round(Math.sqrt(figures.length / 1.6) / sides));
    return {
      figures,
      columns,
      rows: Math.ceil(figures.length / columns),
      shown: states.length,
      total,
    };
  });
  onMount(sheet.refresh);
  endOnBack(() => props.onClose());

  return (
    <div class={styles.view}>
      <div class={`${styles.bar} screen-only`}>
        <Button
          ref={(button) => onMount(() => button.focus())}
          icon={ArrowLeft}
          onClick={() => props.onClose()}
        >
          {t.back}
        </Button>
        <Button variant="primary" icon={Printer} disabled={!sheet.value()} onClick={() => print()}>
          {t.print}
        </Button>
        <Waiting task={sheet.task} label={inside.drawing} />
        <Show when={sheet.stopped()}>
          <Stopped why={sheet.stopped()} onRetry={sheet.refresh} />
        </Show>
      </div>
      <Show when={sheet.value()} keyed>
        {({ figures, columns, rows, shown, total }) => (
          <div class={styles.page}>
            <h2>{props.doc.status().title}</h2>
            <p>
              {props.overview.setups.map(({ title }) => title).join(' | ')}.{' '}
              {shown < total && t.lastStates(shown, total)}
            </p>
            <div
              class={styles.figures}
              style={{ '--columns': columns, '--rows': Math.max(rows, 3) }}
            >
              <For each={figures}>
                {({ caption, text, source }) => (
                  <figure>
                    <figcaption>{caption}</figcaption>
                    <img src={source} alt={text || caption} />
                  </figure>
                )}
              </For>
            </div>
          </div>
        )}
      </Show>
    </div>
  );
}
