import { createContext, useContext, type Accessor } from 'solid-js';
import type { AlienView } from '../../worker/aliens/views';
import type { DocumentHandle } from '../engine/document-handle';

/** What the watch, the lists and the dialogs share. */
export interface RosterContext {
  readonly doc: DocumentHandle<'aliens'>;
  /** The alien on the dial. */
  readonly shown: Accessor<AlienView | undefined>;
  /** Turns the dial to a roster position. */
  readonly show: (position: number) => void;
  /** Opens the form for a new alien, or for the one given. */
  readonly openForm: (alien?: AlienView) => void;
}

export const Roster = createContext<RosterContext>();

export function useRoster(): RosterContext {
  const roster = useContext(Roster);
  if (!roster) throw new Error('useRoster needs a RosterView around it');
  return roster;
}
