import { createSignal, Index, type JSX } from 'solid-js';
import { t } from '../../../i18n/aliens/adventure';
import type { MapView } from '../../../worker/aliens/adventure';
import type { AlienView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { AlienTile } from '../art/AlienTile';
import { Emblem } from '../art/Emblem';
import { useRoster } from '../context';
import styles from './SquadDialog.module.css';

export function SquadDialog(props: {
  readonly map: MapView;
  readonly onClose: () => void;
}): JSX.Element {
  const { doc } = useRoster();
  const reserves = doc.view((service) => service.adventure.reserves());
  const [place, setPlace] = createSignal(0);
  const placeOf = ({ order }: AlienView): number =>
    props.map.squad.findIndex((member) => member.order === order);

  function pick(alien: AlienView): void {
    if (placeOf(alien) >= 0) setPlace(placeOf(alien));
    else
      void doc.edit((service) =>
        service.adventure.pick(alien.order, place(), props.map.chosen.level),
      );
  }

  return (
    <Dialog title={t.squad} wide onClose={props.onClose}>
      <p>{t.squadHint}</p>
      <div class={styles.places} role="group" aria-label={t.squad}>
        <Index each={props.map.squad}>
          {(alien, index) => (
            <Button
              label={`${index + 1}. ${alien().name}`}
              aria-pressed={index === place()}
              onClick={() => setPlace(index)}
            >
              <Emblem of={alien()} />
            </Button>
          )}
        </Index>
      </div>
      <div class={styles.reserves} role="group" aria-label={t.reserves}>
        <Index each={reserves()}>
          {(alien) => (
            <AlienTile
              of={alien()}
              aria-pressed={placeOf(alien()) >= 0}
              onClick={() => pick(alien())}
            />
          )}
        </Index>
      </div>
      <div class="form-actions">
        <Button variant="primary" onClick={() => props.onClose()}>
          {t.done}
        </Button>
      </div>
    </Dialog>
  );
}
