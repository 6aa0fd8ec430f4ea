import { serve } from '../serve';
import { fileService } from './service';

serve(fileService);
