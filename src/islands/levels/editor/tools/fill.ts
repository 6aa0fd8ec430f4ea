import { aimed } from './aim';
import { hoverGhost } from './tool';

export const fill = aimed(hoverGhost, (editor, to) =>
  editor.edit((service) => service.draw({ type: 'fill', to }, editor.source())),
);
