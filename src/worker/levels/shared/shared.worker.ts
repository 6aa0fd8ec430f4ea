import { serve } from '../../serve';
import { createSharedService } from './service';

serve(createSharedService());
