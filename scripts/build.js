import { ensureBuilt } from './bootstrap.js';

ensureBuilt();
