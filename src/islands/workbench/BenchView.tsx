import {
  ChartSpline,
  Columns2,
  Footprints,
  GraduationCap,
  Hand,
  Printer,
  SlidersHorizontal,
  TextQuote,
  Trash2,
  Undo2,
} from 'lucide';
import { createEffect, createSignal, Index, lazy, on, Show, untrack, type JSX } from 'solid-js';
import type { StructureName } from '../../domain/structures/registry';
import { language } from '../../i18n/language';
import { t } from '../../i18n/workbench/bench';
import type { BenchOverview } from '../../worker/workbench/views';
import { FullScreenToggle } from '../inside/FullScreenToggle';
import { usePresenterKeys } from '../inside/presenter-keys';
import { Button } from '../ui/Button';
import { createFullScreen } from '../ui/full-screen';
import { Select } from '../ui/Select';
import { useMenuItems } from '../workspace/tool';
import styles from './BenchView.module.css';
import { chooseStructure, edit, type BenchDoc } from './commands';
import { KeysBar } from './KeysBar';
import { OperationList } from './OperationList';
import { namedOptions } from './options';
import { createPlayback } from './playback';
import { Welcome } from './Welcome';

const ConventionsDialog = lazy(() => import('./ConventionsDialog'));
const GrowthDialog = lazy(() => import('./GrowthDialog'));
const ListPractice = lazy(() => import('./practice/ListPractice'));
const Topics = lazy(() => import('./practice/Topics'));
const Sheet = lazy(() => import('./Sheet'));
const Sides = lazy(() => import('./Sides'));

type PracticeMode = 'list' | 'topics';

/** Keeps the exercises open when choosing a structure starts a new document. */
let modeAtStart: PracticeMode | undefined;

export function BenchView(props: { readonly doc: BenchDoc }): JSX.Element {
  const doc = untrack(() => props.doc);
  const overview = doc.view((service) => service.overview(language));
  const [opened, setOpened] = createSignal<'conventions' | 'growth' | 'sheet'>();
  const [showsText, setShowsText] = createSignal(false);
  const [isStepping, setIsStepping] = createSignal(false);
  const [mode, setMode] = createSignal(modeAtStart);
  modeAtStart = undefined;
  const playback = createPlayback(doc, showsText, isStepping);
  const close = (): void => setOpened(undefined);

  let root: HTMLDivElement | undefined;
  const fullScreen = createFullScreen(() => root);
  createEffect(on(fullScreen.isOn, (isOn) => setIsStepping(isOn), { defer: true }));
  usePresenterKeys(() => opened() === undefined && !mode(), playback.step);
  useMenuItems(() => [
    {
      label: t.clear,
      icon: Trash2,
      disabled: !overview()?.count,
      run: () => edit(doc, (service) => service.clear()),
    },
  ]);

  async function choose(structure: StructureName): Promise<void> {
    const title = overview()?.structures.find(({ name }) => name === structure)?.label;
    const kept = mode() === 'topics' ? mode() : undefined;
    await chooseStructure(doc, structure, title ?? t.untitled, () => (modeAtStart = kept));
  }

  const toggleMode = (wanted: PracticeMode): unknown =>
    setMode(mode() === wanted ? undefined : wanted);

  /** Closes practice before `action`, whose effect practice would hide. */
  function onBench(action: () => unknown): () => void {
    return () => {
      setMode(undefined);
      action();
    };
  }

  async function toggleBeside({ setups: [first, second] }: BenchOverview): Promise<void> {
    await edit(doc, (service) => service.chooseBeside(second ? undefined : first.structure));
    if (!second) setOpened('conventions');
  }

  return (
    <div ref={(element) => (root = element)} class={styles.root}>
      <Show when={overview()}>
        {(shown) => (
          <>
            <div class={styles.bench} hidden={opened() === 'sheet'}>
              <div class={`${styles.bar} screen-only`}>
                <Select
                  class={styles.structure}
                  label={t.structure}
                  options={namedOptions(shown().structures)}
                  value={shown().setups[0].structure}
                  onChange={choose}
                />
                <Button
                  variant="quiet"
                  icon={SlidersHorizontal}
                  onClick={() => setOpened('conventions')}
                >
                  <span>{t.conventions}</span>
                </Button>
                <Button
                  variant="quiet"
                  icon={Columns2}
                  aria-pressed={shown().setups.length > 1}
                  onClick={onBench(() => toggleBeside(shown()))}
                >
                  <span>{t.sideBySide}</span>
                </Button>
                <Button
                  variant="quiet"
                  class={styles.worded}
                  icon={Hand}
                  aria-pressed={mode() === 'list'}
                  disabled={shown().count === 0}
                  onClick={() => toggleMode('list')}
                >
                  {t.practiseThis}
                </Button>
                <Button
                  variant="quiet"
                  class={styles.worded}
                  icon={GraduationCap}
                  aria-pressed={mode() === 'topics'}
                  onClick={() => toggleMode('topics')}
                >
                  {t.exercises}
                </Button>
                <div class={styles.viewing}>
                  <Button
                    variant="quiet"
                    icon={Footprints}
                    aria-pressed={isStepping()}
                    onClick={onBench(() => setIsStepping(!isStepping()))}
                  >
                    <span>{t.stepByStep}</span>
                  </Button>
                  <Button
                    variant="quiet"
                    icon={TextQuote}
                    aria-pressed={showsText()}
                    onClick={onBench(() => setShowsText(!showsText()))}
                  >
                    <span>{t.asText}</span>
                  </Button>
                  <Button variant="quiet" icon={ChartSpline} onClick={() => setOpened('growth')}>
                    <span>{t.growth}</span>
                  </Button>
                  <Button
                    variant="quiet"
                    icon={Printer}
                    label={t.sheet}
                    disabled={!playback.value()?.view}
                    onClick={() => setOpened('sheet')}
                  />
                  <Show when={fullScreen.isOn()}>
                    <Button
                      variant="quiet"
                      icon={Undo2}
                      label={t.undo}
                      data-repeats
                      aria-disabled={!doc.status().canUndo}
                      onClick={() => void doc.undoOrRedo('undo')}
                    />
                  </Show>
                  <FullScreenToggle of={fullScreen} />
                </div>
              </div>
              <Show when={mode() === 'list'}>
                <ListPractice
                  doc={doc}
                  upTo={playback.operation()}
                  onClose={() => setMode(undefined)}
                />
              </Show>
              <Show when={mode() === 'topics'}>
                <Topics doc={doc} onClose={() => setMode(undefined)} />
              </Show>
              <Show when={!mode()}>
                <KeysBar doc={doc} overview={shown()} isPresenting={fullScreen.isOn()} />
                <Show
                  when={shown().count > 0}
                  fallback={<Welcome doc={doc} overview={shown()} onChoose={choose} />}
                >
                  <Sides
                    doc={doc}
                    playback={playback}
                    count={shown().setups.length}
                    whySlow={[
                      ...new Set(shown().setups.flatMap(({ whySlow }) => whySlow ?? [])),
                    ].join(' ')}
                  />
                </Show>
                <Show when={showsText()}>
                  <div class={styles.texts}>
                    <Index each={playback.value()?.texts}>
                      {(text, side) => (
                        <textarea
                          readOnly
                          rows={text()?.includes('\n') ? 4 : 2}
                          aria-label={side === 0 ? t.asText : t.secondText}
                          value={text() ?? ''}
                        />
                      )}
                    </Index>
                  </div>
                </Show>
                <Show when={shown().count > 0}>
                  <OperationList
                    doc={doc}
                    chosen={Math.min(playback.operation() ?? Infinity, shown().count - 1)}
                    onChoose={playback.show}
                  />
                </Show>
              </Show>
            </div>
            <Show when={opened() === 'conventions'}>
              <ConventionsDialog doc={doc} overview={shown()} onClose={close} />
            </Show>
            <Show when={opened() === 'growth'}>
              <GrowthDialog doc={doc} overview={shown()} onClose={close} />
            </Show>
            <Show when={opened() === 'sheet'}>
              <Sheet doc={doc} overview={shown()} playback={playback} onClose={close} />
            </Show>
          </>
        )}
      </Show>
    </div>
  );
}
