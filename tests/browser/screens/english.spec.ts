import { tourEveryScreen } from './suite';

tourEveryScreen('en', 'laptop, keyboard, light');
