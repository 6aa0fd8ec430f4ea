import { createContext, useContext, type Accessor } from 'solid-js';
import { wordToolReport } from '../../i18n/registry';
import type { Reply, TournamentService } from '../../worker/tournaments/service';
import type { Overview } from '../../worker/tournaments/views';
import type { Distant } from '../engine/distant';
import type { DocumentHandle } from '../engine/document-handle';
import { notify, refuse } from '../ui/toasts';

export type TournamentDoc = DocumentHandle<'tournaments'>;
type Command = (service: Distant<TournamentService>) => Promise<Reply>;

/** What every part of an open tournament's view needs. */
export interface OpenTournament {
  readonly doc: TournamentDoc;
  readonly overview: Accessor<Overview>;
  /** Runs a command and shows its notices or its refusal. Resolves to whether it was done. */
  readonly send: (command: Command) => Promise<boolean>;
}

export const TournamentContext = createContext<OpenTournament>();

export function useTournament(): OpenTournament {
  const tournament = useContext(TournamentContext);
  if (!tournament) throw new Error('useTournament needs an open tournament around it');
  return tournament;
}

export async function sendTo(doc: TournamentDoc, command: Command): Promise<boolean> {
  const reply = await doc.edit(command);
  if (!reply.ok) {
    refuse(await wordToolReport('tournaments', reply.problem));
    return false;
  }
  const sentences = reply.value.map((notice) => wordToolReport('tournaments', notice));
  if (sentences.length > 0) notify((await Promise.all(sentences)).join(' '));
  return true;
}
