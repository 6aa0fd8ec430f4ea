import { serve } from '../serve';
import { preview, type ListPreview } from '../../domain/tournaments/preview';

export interface Previewer {
  preview(...request: Parameters<typeof preview>): ListPreview;
}

serve({ preview } satisfies Previewer);
