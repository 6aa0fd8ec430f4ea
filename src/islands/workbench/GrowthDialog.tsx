import { proxy } from 'comlink';
import { createEffect, createSignal, on, onCleanup, Show, untrack, type JSX } from 'solid-js';
import { CURVES } from '../../domain/workbench/constants';
import type { Growth } from '../../domain/workbench/growth';
import { t as inside } from '../../i18n/inside/panel';
import { language, number } from '../../i18n/language';
import { t } from '../../i18n/workbench/bench';
import type { BenchOverview } from '../../worker/workbench/views';
import { isCancellation } from '../engine/bridge';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { fileName, saveFile } from '../ui/files';
import { Select } from '../ui/Select';
import { saveCsv } from '../workspace/save-csv';
import type { BenchDoc } from './commands';
import styles from './dialogs.module.css';
import { GrowthChart } from './GrowthChart';
import { namedOptions } from './options';
import { createRunner } from './playback';

const LARGEST = [1_000, 10_000, 100_000].map((value) => ({ value, label: number(value) }));

interface GrowthDialogProps {
  readonly doc: BenchDoc;
  readonly overview: BenchOverview;
  readonly onClose: () => void;
}

function rowsOf({ counters, isMean, series }: Growth): (string | number)[][] {
  const curves = Object.entries(CURVES).filter(([name]) => name !== '1' && name !== 'n');
  const header = [
    t.order,
    'n',
    ...counters.map((counter) => t.axis(counter, isMean)),
    ...curves.map(([name]) => name),
  ];
  const rows = series.flatMap(({ order, points }) =>
    points.map(({ size, counts }) => {
      const figures = [...counts, ...curves.map(([, curve]) => curve(size))];
      return [t.orders[order], size, ...figures.map((figure) => Math.round(figure * 100) / 100)];
    }),
  );
  return [header, ...rows];
}

/** Runs one operation over larger and larger sizes, and plots the counts as they come. */
export default function GrowthDialog(props: GrowthDialogProps): JSX.Element {
  const runner = createRunner();
  const [operation, setOperation] = createSignal(
    untrack(() => props.overview.operations[0]?.name ?? ''),
  );
  const [largest, setLargest] = createSignal(1_000);
  const [chosenCounter, setChosenCounter] = createSignal<string>();
  const [growth, setGrowth] = createSignal<Growth>();
  const [running, setRunning] = createSignal<AbortController>();
  let chart: SVGSVGElement | undefined;

  async function measure(): Promise<void> {
    running()?.abort();
    const own = setRunning(new AbortController());
    const [name, size] = [operation(), largest()];
    const show = (latest: Growth | undefined): void => {
      if (running() === own) setGrowth(latest);
    };
    try {
      const { setups } = await props.doc.ask((service) => service.bench());
      show(
        await runner.run(
          (api) => api.growth(setups[0], name, size, language, proxy(show)),
          own.signal,
        ),
      );
    } catch (error) {
      if (!isCancellation(error)) throw error;
    } finally {
      if (running() === own) setRunning(undefined);
    }
  }
  createEffect(on([operation, largest], () => void measure()));
  onCleanup(() => running()?.abort());

  /** Only those that this operation counts at all. */
  const counters = (): string[] =>
    growth()?.counters.filter((_, at) =>
      growth()?.series.some(({ points }) => points.some(({ counts }) => counts[at])),
    ) ?? [];
  const counter = (): string =>
    counters().find((each) => each === chosenCounter()) ??
    counters()[0] ??
    growth()?.counters[0] ??
    '';
  const title = (): string =>
    `${props.overview.setups[0].title}: ${props.overview.operations.find(({ name }) => name === operation())?.label ?? ''}`;

  async function save(format: 'svg' | 'csv'): Promise<void> {
    const shown = growth();
    if (!shown || !chart) return;
    const name = `${t.growth} - ${title()}`;
    if (format === 'csv') return saveCsv(props.doc, name, rowsOf(shown));
    const svg = new XMLSerializer().serializeToString(chart);
    await saveFile(new File([svg], fileName(name, 'svg'), { type: 'image/svg+xml' }));
  }

  return (
    <Dialog title={t.growth} wide onClose={props.onClose}>
      <div class={styles.growth}>
        <div class={styles.choices}>
          <label class="field">
            {t.operation}
            <Select
              label={t.operation}
              options={namedOptions(props.overview.operations)}
              value={operation()}
              onChange={setOperation}
            />
          </label>
          <label class="field">
            {t.upTo}
            <Select label={t.upTo} options={LARGEST} value={largest()} onChange={setLargest} />
          </label>
          <label class="field">
            {t.counter}
            <Select
              label={t.counter}
              options={counters().map((name) => ({ value: name, label: name }))}
              value={counter()}
              onChange={setChosenCounter}
            />
          </label>
        </div>
        <GrowthChart
          ref={(element) => (chart = element)}
          title={title()}
          growth={growth()}
          counter={counter()}
          largest={largest()}
        />
        <div class={styles.choices}>
          <Button onClick={() => (running() ? running()?.abort() : void measure())}>
            {running() ? inside.cancel : t.measureAgain}
          </Button>
          <span class={styles.progress}>
            <Show when={running()}>
              <progress aria-label={t.measuring} />
            </Show>
          </span>
          <Button onClick={() => void save('svg')}>{t.saveSvg}</Button>
          <Button onClick={() => void save('csv')}>{t.saveCsv}</Button>
        </div>
      </div>
    </Dialog>
  );
}
