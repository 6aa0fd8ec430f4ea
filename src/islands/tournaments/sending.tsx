import { createSignal, Show, type JSX } from 'solid-js';
import { wordToolReport } from '../../i18n/registry';
import { stageWords } from '../../i18n/tournaments/stages';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { notify, refuse } from '../ui/toasts';
import type { OpenTournament, TournamentCommand, TournamentDoc } from './context';

const words = stageWords.lose;

interface Question {
  readonly text: string;
  readonly answer: (isConfirmed: boolean) => void;
}

/** Sends commands. `Asking` is where it asks before one that would lose results or bookings. */
export function createSending(
  doc: TournamentDoc,
): Pick<OpenTournament, 'send'> & { readonly Asking: () => JSX.Element } {
  const [question, setQuestion] = createSignal<Question>();

  async function send(command: TournamentCommand, isConfirmed = false): Promise<boolean> {
    const reply = await doc.edit((service) => command(service, isConfirmed));
    if (reply.ok) {
      const sentences = await Promise.all(
        reply.value.map((notice) => wordToolReport('tournaments', notice)),
      );
      if (sentences.length > 0) notify(sentences.join(' '));
      return true;
    }
    const text = await wordToolReport('tournaments', reply.problem);
    if (reply.problem.code !== 'would-lose') {
      refuse(text);
      return false;
    }
    const isAgreed = await new Promise<boolean>((answer) => setQuestion({ text, answer }));
    setQuestion(undefined);
    return isAgreed && send(command, true);
  }

  const Asking = (): JSX.Element => (
    <Show when={question()} keyed>
      {({ text, answer }) => (
        <Dialog title={words.title} onClose={() => answer(false)}>
          <p>{text}</p>
          <div class="form-actions">
            <Button onClick={() => answer(false)}>{words.cancel}</Button>
            <Button variant="primary" onClick={() => answer(true)}>
              {words.confirm}
            </Button>
          </div>
        </Dialog>
      )}
    </Show>
  );
  return { send, Asking };
}
