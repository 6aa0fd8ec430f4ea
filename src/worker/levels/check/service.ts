import type { LevelChange } from '../../../domain/levels/change';
import type { Verdict } from '../../../domain/levels/check/check';
import type { BestRun } from '../../../domain/levels/game/run';
import type { Level } from '../../../domain/levels/level';
import type { Stage } from '../../../domain/levels/stage';
import type { OpenDocument } from '../../documents/open-document';
import { offerRun } from '../best-run';

/** What the search worker is asked about. */
export interface Question {
  readonly edition: number;
  readonly stage: Stage;
  readonly best: BestRun | undefined;
}

export interface CheckService {
  /** A verdict is about one edition. It rises when the level plays differently or someone wins it. */
  edition(): number;
  question(): Question;
  /** Keeps a clearable level's run, or shades another's area or furthest cell, unless it is stale. */
  accept(edition: number, verdict: Verdict): void;
  unshade(): void;
  /** One byte for each cell, for the painter. */
  shading(): Uint8Array | undefined;
}

/** The level's side of a check. The search itself runs in another worker. */
export function createCheckService(
  document: OpenDocument<Level, LevelChange>,
  redraw: () => void,
): CheckService {
  let stage = document.state.stage();
  let best = document.state.run;
  let edition = 0;
  let mayHaveChanged = false;
  let shading: Uint8Array | undefined;
  document.subscribe(() => (mayHaveChanged = true));

  function currentEdition(): number {
    if (!mayHaveChanged) return edition;
    mayHaveChanged = false;
    const latest = document.state.stage();
    if (document.state.run === best && playsAlike(latest, stage)) return edition;
    stage = latest;
    best = document.state.run;
    shading = undefined;
    return ++edition;
  }

  function shade(cells: Uint8Array | undefined): void {
    shading = cells;
    redraw();
  }

  return {
    edition: currentEdition,
    question: () => ({ edition: currentEdition(), stage, best }),
    accept(about, verdict) {
      if (about !== currentEdition()) return;
      if (verdict.type === 'impossible') shade(verdict.area);
      else if (verdict.type === 'undecided') {
        const { row, column } = verdict.furthest;
        const cell = row * stage.columns + column;
        shade(new Uint8Array(stage.cells.length).fill(1, cell, cell + 1));
      } else if (verdict.type === 'clearable' && offerRun(document, verdict.run)) {
        // The verdict stands, so this is no new edition.
        best = document.state.run;
      }
    },
    unshade: () => shade(undefined),
    shading() {
      if (shading) currentEdition();
      return shading;
    },
  };
}

function playsAlike(a: Stage, b: Stage): boolean {
  if (a.rows !== b.rows || a.columns !== b.columns) return false;
  if (a.jump !== b.jump || a.enemies !== b.enemies) return false;
  for (let cell = 0; cell < a.cells.length; cell++) {
    if (a.cells[cell] !== b.cells[cell]) return false;
  }
  return true;
}
