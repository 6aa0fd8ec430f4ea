import { brush } from './brush';
import { eraser } from './eraser';
import { fill } from './fill';
import { rectangle } from './rectangle';
import { select } from './select';
import { stamp } from './stamp';
import type { Tool, ToolName } from './tool';

/** Panning has no tool: it moves the view, in pixels, and never touches a cell. */
export const TOOLS: Partial<Record<ToolName, Tool>> = {
  brush,
  rectangle,
  fill,
  eraser,
  select,
  stamp,
};
