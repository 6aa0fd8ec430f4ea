import { splitProps, type JSX, type ParentProps } from 'solid-js';
import { Button } from '../../ui/Button';
import styles from './organise.module.css';

interface FormProps {
  readonly action: string;
  readonly onSubmit: () => unknown;
}

export function Form(props: ParentProps<FormProps>): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    props.onSubmit();
  }
  return (
    <form class={styles.form} onSubmit={submit}>
      {props.children}
      <div class={styles.submit}>
        <Button type="submit" variant="primary">
          {props.action}
        </Button>
      </div>
    </form>
  );
}

interface FieldProps extends JSX.InputHTMLAttributes<HTMLInputElement> {
  readonly label: string;
  readonly onValue: (value: string) => void;
}

export function Field(props: FieldProps): JSX.Element {
  const [own, native] = splitProps(props, ['label', 'onValue']);
  return (
    <label class="field">
      {own.label}
      <input type="text" {...native} onInput={(event) => own.onValue(event.currentTarget.value)} />
    </label>
  );
}
