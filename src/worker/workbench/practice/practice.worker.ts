import { serve } from '../../serve';
import { createPracticeService } from './service';

serve(createPracticeService());
