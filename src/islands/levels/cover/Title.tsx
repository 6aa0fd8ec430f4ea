import { Play } from 'lucide';
import { onMount, Show, type JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import styles from './Cover.module.css';

interface TitleProps {
  readonly title: string;
  readonly byline?: string;
  readonly action: string;
  readonly onPlay: () => void;
  /** Under the main button. */
  readonly children?: JSX.Element;
}

/** Longer titles are set smaller. */
const SHORT_TITLE = 24;

export function Title(props: TitleProps): JSX.Element {
  return (
    <>
      <h2 class={styles.title} data-long={props.title.length > SHORT_TITLE}>
        {props.title}
      </h2>
      <Show when={props.byline}>
        <p class={styles.sign}>{props.byline}</p>
      </Show>
      <Button
        ref={(button) => onMount(() => button.focus())}
        class={styles.play}
        variant="primary"
        icon={Play}
        onClick={() => props.onPlay()}
      >
        {props.action}
      </Button>
      {props.children}
    </>
  );
}
