export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the tests need of a browser that Playwright cannot drive as people have it. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Evaluates an expression in the page, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at the first point, and releases it at the last. */
  drag(...points: Point[]): Promise<unknown>;
  /** Types into the focused field. A newline is Enter. */
  type(text: string): Promise<unknown>;
  holdRightArrow(): Promise<unknown>;
  /** Gives the page's file input a path. */
  chooseFile(path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1366, height: 768 };
