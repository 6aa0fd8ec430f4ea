import { levelParts } from '../../domain/levels/parts/parts-type';
import { PALETTE } from './painter/art/constants';

export const partsType = { ...levelParts, palette: PALETTE };
