import { createSignal, Match, onMount, Switch, type JSX } from 'solid-js';
import { createSound } from '../../ui/sound';
import { useRoster } from '../context';
import { BattleScreen } from './BattleScreen';
import { MapScreen } from './MapScreen';

/** Opens on the battle that was left unfinished, or else on the map. */
export default function Adventure(props: { readonly onLeave: () => void }): JSX.Element {
  const { doc } = useRoster();
  const sound = createSound();
  const [screen, setScreen] = createSignal<'map' | 'battle'>();

  onMount(() => {
    void doc
      .ask((service) => service.adventure.battle())
      .then((battle) => setScreen(battle && !battle.result ? 'battle' : 'map'));
  });

  async function fight(level: number): Promise<void> {
    await doc.edit((service) => service.adventure.fight(level));
    setScreen('battle');
  }

  return (
    <Switch>
      <Match when={screen() === 'map'}>
        <MapScreen sound={sound} onFight={(level) => void fight(level)} onLeave={props.onLeave} />
      </Match>
      <Match when={screen() === 'battle'}>
        <BattleScreen
          sound={sound}
          onFight={(level) => void fight(level)}
          onMap={() => setScreen('map')}
        />
      </Match>
    </Switch>
  );
}
