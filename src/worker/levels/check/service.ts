import type { Verdict } from '../../../domain/levels/check/check';
import type { Advice } from '../../../domain/levels/coach/advice';
import type { Fix } from '../../../domain/levels/coach/fixes';
import { place } from '../../../domain/levels/edits/placing';
import { playsAlike, type Layout } from '../../../domain/levels/layout';
import { levelObject } from '../../../domain/levels/objects';
import { bestRun, type KeptRun } from '../../../domain/levels/records';
import { fail } from '../../../domain/result';
import { offerRun } from '../best-run';
import { commitPlan, type EditedLevel, type EditResult } from '../editing';

/** What the search worker is asked about. */
export interface CheckRequest {
  readonly version: number;
  readonly layout: Layout;
  readonly runs: readonly KeptRun[];
}

/** What the board shows of a check. */
export interface Findings {
  /** One byte for each cell. */
  readonly shading?: Uint8Array | undefined;
  readonly advice?: Advice | undefined;
  readonly fix?: Fix | undefined;
}

/** Each answer names the version that it is about, and is ignored if that is no longer the latest. */
export interface CheckService {
  /** It rises when the level plays differently or someone wins it. */
  version(): number;
  request(): CheckRequest;
  /** Keeps a clearable level's run, or shades another's area or furthest cell. */
  accept(version: number, verdict: Verdict): void;
  showAdvice(version: number, advice: Advice): void;
  previewFix(version: number, fix: Fix | undefined): void;
  applyFix(version: number, fix: Fix): EditResult;
  hideFindings(): void;
  findings(): Findings | undefined;
}

/** The level's side of a check. The search itself runs in another worker. */
export function createCheckService(document: EditedLevel, redraw: () => void): CheckService {
  let layout = document.state.layout();
  let { runs } = document.state;
  let version = 0;
  let mayHaveChanged = false;
  let findings: Findings | undefined;
  document.subscribe(() => (mayHaveChanged = true));

  function currentVersion(): number {
    if (!mayHaveChanged) return version;
    mayHaveChanged = false;
    const latest = document.state.layout();
    if (document.state.runs === runs && playsAlike(latest, layout)) return version;
    layout = latest;
    runs = document.state.runs;
    findings = undefined;
    return ++version;
  }

  function show(about: number, more: Findings): void {
    if (about !== currentVersion()) return;
    findings = { ...findings, ...more };
    redraw();
  }

  return {
    version: currentVersion,
    request: () => ({ version: currentVersion(), layout, runs }),
    accept(about, verdict) {
      if (about !== currentVersion()) return;
      findings = undefined;
      if (verdict.type === 'impossible') show(about, { shading: verdict.area });
      else if (verdict.type === 'undecided') {
        const cell = verdict.furthest.row * layout.columns + verdict.furthest.column;
        show(about, { shading: new Uint8Array(layout.cells.length).fill(1, cell, cell + 1) });
      } else if (verdict.type === 'clearable' && !bestRun(runs, 'player', layout)) {
        offerRun(document, { ...verdict.run, by: 'computer' });
        // The verdict stands, so this is no new version.
        runs = document.state.runs;
      }
    },
    showAdvice: (about, advice) => show(about, { advice }),
    previewFix: (about, fix) => show(about, { fix }),
    applyFix(about, { edits, run }) {
      if (about !== currentVersion()) return fail({ code: 'level-changed' });
      const targets = edits.flatMap(({ kind, settings, ...at }) =>
        kind ? [{ ...at, kind, ...(settings && { object: levelObject(kind, '', settings) }) }] : [],
      );
      const cleared = edits.filter(({ kind }) => !kind);
      const result = commitPlan(document, place(document.state, targets, cleared));
      if (result.ok) offerRun(document, { ...run, by: 'computer' });
      return result;
    },
    hideFindings() {
      findings = undefined;
      redraw();
    },
    findings() {
      if (findings) currentVersion();
      return findings;
    },
  };
}
