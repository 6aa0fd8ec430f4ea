import { Grid3x3, Network, Scan, SlidersHorizontal, ZoomIn, ZoomOut } from 'lucide';
import { createSignal, lazy, Match, Switch, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/editor';
import { objectName } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { useFrame } from '../../workspace/tool';
import { useEditor } from '../editor/editor';
import { ZOOM_STEP } from '../editor/viewport';
import styles from './BoardBar.module.css';
import { Minimap } from './Minimap';
import { Record } from './Record';

const LinesDialog = lazy(() => import('./LinesDialog'));
const SettingsDialog = lazy(() => import('./SettingsDialog'));

/** Under the board: its size and settings, what is under the cursor, the minimap and the zoom. */
export function BoardBar(props: { readonly onRace: () => void }): JSX.Element {
  const { doc, level, viewport, cursor } = useEditor();
  const frame = useFrame();
  const [dialog, setDialog] = createSignal<'lines' | 'settings'>();
  const close = (): void => setDialog(undefined);

  const underCursor = doc.view((service) => {
    const cell = cursor();
    return service.objectAt(cell).then((object) => {
      const content = object ? objectName(object) : t.board.empty;
      return t.board.cell(cell.row + 1, cell.column + 1, content);
    });
  });

  return (
    <div class={styles.bar}>
      <div class={styles.buttons}>
        <Button icon={Grid3x3} onClick={() => setDialog('lines')}>
          {t.board.lines}
        </Button>
        <Button
          variant="quiet"
          icon={SlidersHorizontal}
          label={t.board.settings}
          onClick={() => setDialog('settings')}
        />
        <Button
          variant="quiet"
          icon={Network}
          class={styles.matrix}
          aria-label={t.board.seeMatrix}
          onClick={() => frame.showInside('matrix')}
        >
          <span>{t.board.seeMatrix}</span>
        </Button>
      </div>
      <div class={styles.readout}>
        <p>{t.board.size(level().rows, level().columns)}</p>
        <p aria-live="polite">{underCursor()}</p>
      </div>
      <Record onRace={props.onRace} />
      <div class={styles.mapRoom}>
        <Minimap />
      </div>
      <div class={styles.buttons} data-repeats>
        <Button
          variant="quiet"
          icon={ZoomOut}
          label={t.board.zoomOut}
          onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
        />
        <Button
          variant="quiet"
          icon={ZoomIn}
          label={t.board.zoomIn}
          onClick={() => viewport.zoomBy(ZOOM_STEP)}
        />
        <Button variant="quiet" icon={Scan} label={t.board.fit} onClick={() => viewport.fit()} />
      </div>
      <Switch>
        <Match when={dialog() === 'lines'}>
          <LinesDialog onClose={close} />
        </Match>
        <Match when={dialog() === 'settings'}>
          <SettingsDialog onClose={close} />
        </Match>
      </Switch>
    </div>
  );
}
