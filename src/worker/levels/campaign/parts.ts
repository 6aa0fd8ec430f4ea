import { campaignParts } from '../../../domain/levels/campaign/parts';
import { PALETTE } from '../painter/art/constants';

export const partsType = { ...campaignParts, palette: PALETTE };
