import { Check } from 'lucide';
import { Index, type JSX } from 'solid-js';
import { Icon } from '../../ui/Icon';
import { useTournament } from '../context';
import { stageName } from '../phrases';
import styles from './stages.module.css';

interface StageTabsProps {
  readonly label: string;
  readonly stage: number;
  readonly onChange: (stage: number) => void;
}

export function StageTabs(props: StageTabsProps): JSX.Element {
  const { overview } = useTournament();

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const tabs = [...event.currentTarget.querySelectorAll('button')];
    const at = tabs.findIndex((tab) => tab === event.target);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    tabs.at(to)?.focus();
    tabs.at(to)?.click();
  }

  return (
    <div role="tablist" aria-label={props.label} class={styles.tabs} on:keydown={move}>
      <Index each={overview().stages}>
        {(stage) => (
          <button
            type="button"
            role="tab"
            aria-selected={stage().id === props.stage}
            onClick={() => props.onChange(stage().id)}
          >
            <Icon of={stage().isOver ? Check : undefined} />
            {stageName(stage().label)}
          </button>
        )}
      </Index>
    </div>
  );
}
