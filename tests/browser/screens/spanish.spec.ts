import { tourEveryScreen } from './suite';

await tourEveryScreen('es', 'phone, touch, dark');
