import { createContext, onCleanup, useContext, type Accessor } from 'solid-js';
import type { Kind } from '../../domain/constants';
import type { SeedOf } from '../../worker/registry';
import type { MenuItem } from '../ui/Menu';

export interface TitledSeed<K extends Kind> {
  readonly title: string;
  readonly seed: SeedOf<K>;
}

export interface ToolExample<K extends Kind> extends TitledSeed<K> {
  readonly showsInside?: boolean;
}

export interface ToolHelp {
  readonly tips: readonly string[];
  readonly shortcuts?: readonly (readonly [keys: string, action: string])[];
}

/** What a tool's view can ask of the frame around it. */
export interface Frame {
  /** Undefined while Inside is closed; '' when it is open on no topic in particular. */
  readonly inside: Accessor<string | undefined>;
  /** Opens Inside, on the named topic if one is given. */
  showInside(topic?: string): void;
  hideInside(): void;
  /** Adds to the "More" menu, until the returned function is called. */
  addMenuItems(items: Accessor<readonly MenuItem[]>): () => void;
  /** For a game: no notices, update offer, undo or redo until the returned function is called. */
  lockHistory(): () => void;
}

export const FrameContext = createContext<Frame>();

export function useFrame(): Frame {
  const frame = useContext(FrameContext);
  if (!frame) throw new Error('useFrame needs a Workspace around it');
  return frame;
}

/** Puts items in the "More" menu for as long as the calling component lives. */
export function useMenuItems(items: Accessor<readonly MenuItem[]>): void {
  onCleanup(useFrame().addMenuItems(items));
}

let insideAtStart: string | undefined;

/** Sets what Inside shows when the next document opens, and returns what had been set. */
export function handOverInside(topic: string | undefined): string | undefined {
  const previous = insideAtStart;
  insideAtStart = topic;
  return previous;
}
