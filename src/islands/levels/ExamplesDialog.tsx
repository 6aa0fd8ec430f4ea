import { For, type JSX } from 'solid-js';
import type { ObjectKind } from '../../domain/levels/constants';
import { EXAMPLE_IDS, type ExampleId } from '../../domain/levels/examples/constants';
import { t } from '../../i18n/levels/editor';
import { t as check } from '../../i18n/levels/check';
import { createDocument } from '../library/opening';
import { Dialog } from '../ui/Dialog';
import { exampleLevel } from './example';
import styles from './Examples.module.css';
import { KindIcon } from './KindIcon';

const EMBLEMS: Record<ExampleId, ObjectKind> = {
  meadow: 'coin',
  hills: 'goomba',
  bridges: 'koopa',
  caves: 'wall',
  tower: 'hero',
  clouds: 'ground',
  toll: 'mushroom',
  fortress: 'castle',
  springs: 'spring',
  keys: 'redKey',
  switches: 'switch',
  crumble: 'crumbling',
  ferries: 'movingLedge',
  portals: 'portal',
  cannons: 'cannon',
  treasure: 'brick',
};

/** Each example opens as a new level. */
function open(example: ExampleId): void {
  const { title, seed } = exampleLevel(example);
  void createDocument('levels', title, seed);
}

export default function ExamplesDialog(props: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t.examples.title} wide onClose={props.onClose}>
      <ol class={styles.examples}>
        <For each={EXAMPLE_IDS}>
          {(example) => (
            <li>
              <button type="button" onClick={() => open(example)}>
                <KindIcon kind={EMBLEMS[example]} size={48} />
                <strong>{check.examples[example].name}</strong>
                <span>{check.examples[example].hint}</span>
              </button>
            </li>
          )}
        </For>
      </ol>
    </Dialog>
  );
}
