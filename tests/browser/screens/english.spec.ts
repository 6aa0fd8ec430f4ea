import { tourEveryScreen } from './suite';

await tourEveryScreen('en', 'laptop, keyboard, light');
