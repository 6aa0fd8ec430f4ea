import { operation } from '../structures/steps';
import { excerpt } from '../text/lines';
import type { Alien, AlienFace } from './alien';
import { credited, type RosterDocument } from './change';
import { FREE_ATTEMPTS } from './constants';
import {
  rank,
  resolveCriterion,
  scoreBy,
  type Criterion,
  type CriterionRequest,
  type Ranking,
} from './ranking';
import { suggestAliens } from './suggestions';

/** Why a free choice cost an attempt. */
export type Miss =
  | { readonly kind: 'unknown'; readonly typed: string; readonly suggestions: readonly AlienFace[] }
  | { readonly kind: 'repeated'; readonly name: string };

export type SelectionEnding =
  | { readonly reason: 'won'; readonly name: string }
  | { readonly reason: 'no-attempts'; readonly miss: Miss }
  | { readonly reason: 'queue-empty' | 'stopped' | 'interrupted' };

export interface IdleSelection {
  readonly mode: 'idle';
  /** How the last selection ended, if there was one. */
  readonly ending?: SelectionEnding;
}

export interface GuidedSelection extends Ranking<Alien> {
  readonly mode: 'guided';
  readonly criterion: Criterion;
  readonly current: Alien;
}

export interface FreeSelection {
  readonly mode: 'free';
  readonly attempts: number;
  /** The last valid choice. */
  readonly current?: Alien | undefined;
  readonly miss?: Miss;
}

/** The rules of the two selections. A command that does not apply to the current mode does nothing. */
export class Selection {
  status: IdleSelection | GuidedSelection | FreeSelection = { mode: 'idle' };

  constructor(private readonly document: RosterDocument) {}

  startGuided(request: CriterionRequest): void {
    const roster = this.document.state;
    const criterion = resolveCriterion(request);
    roster.observer?.(operation('select'));
    const ranking = rank(roster.vector.slice(), scoreBy(criterion.attributes), roster.observer);
    this.advance({ criterion, ...ranking });
  }

  next(): void {
    if (this.status.mode === 'guided') this.advance(this.status);
  }

  win(): void {
    if (this.status.mode !== 'guided') return;
    const { current } = this.status;
    this.end({ reason: 'won', name: current.name });
    this.credit(current, 'win');
  }

  /** One attempt of a free selection, which it starts if none is running. */
  choose(typed: string): void {
    // Running out of attempts must be acknowledged with `stop`, or a stray tap would hide it.
    if (this.status.mode === 'idle' && this.status.ending?.reason === 'no-attempts') return;
    const roster = this.document.state;
    const { attempts, current } =
      this.status.mode === 'free' ? this.status : { attempts: FREE_ATTEMPTS, current: undefined };
    const alien = roster.find(typed);
    if (alien && alien !== current) {
      this.setStatus({ mode: 'free', attempts: FREE_ATTEMPTS, current: alien });
      this.credit(alien, 'choose');
      return;
    }
    const miss: Miss = alien
      ? { kind: 'repeated', name: alien.name }
      : {
          kind: 'unknown',
          typed: excerpt(typed),
          suggestions: suggestAliens(roster.vector, typed),
        };
    if (attempts === 1) this.end({ reason: 'no-attempts', miss });
    else this.setStatus({ mode: 'free', attempts: attempts - 1, current, miss });
  }

  /** Ends a running selection, or else forgets how the last one ended. */
  stop(reason: 'stopped' | 'interrupted'): void {
    if (this.status.mode === 'idle') this.setStatus({ mode: 'idle' });
    else this.end({ reason });
  }

  private advance({ criterion, sort, queue }: Ranking<Alien> & { criterion: Criterion }): void {
    const current = queue.dequeue();
    if (!current) {
      this.end({ reason: 'queue-empty' });
      return;
    }
    this.setStatus({ mode: 'guided', criterion, sort, queue, current });
    this.credit(current, 'use');
  }

  private credit(alien: Alien, type: 'use' | 'choose' | 'win'): void {
    const gains = { use: type !== 'win', [type]: true };
    this.document.commit({ type, ...credited(this.document.state, alien, gains) });
  }

  private end(ending: SelectionEnding): void {
    this.setStatus({ mode: 'idle', ending });
  }

  private setStatus(status: IdleSelection | GuidedSelection | FreeSelection): void {
    this.status = status;
    this.document.state.queue = status.mode === 'guided' ? status.queue : undefined;
  }
}
