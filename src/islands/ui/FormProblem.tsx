import { Show, type JSX } from 'solid-js';

/** Why a form was refused, shown inside it. */
export function FormProblem(props: { readonly text: string | undefined }): JSX.Element {
  return (
    <Show when={props.text}>
      <p role="alert" class="warning">
        {props.text}
      </p>
    </Show>
  );
}
