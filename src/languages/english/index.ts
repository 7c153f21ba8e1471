// Importing this completes the English that the table speaks.

import { addBuiltIn } from '../words.js';
import { overlays } from './overlays.js';

addBuiltIn('en', overlays);
