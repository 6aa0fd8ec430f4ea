import type { ToolName } from '../editor';
import { fill, paste, playFromHere } from './on-release';
import { rectangle } from './rectangle';
import { select } from './select';
import { brush, eraser } from './stroke';
import type { Tool } from './tool';

/** Panning has no tool: it moves the view, in pixels, and never touches a cell. */
export const TOOLS: Partial<Record<ToolName, Tool>> = {
  brush,
  rectangle,
  fill,
  eraser,
  select,
  paste,
  try: playFromHere,
};
