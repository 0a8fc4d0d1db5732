import { constants, setPriority } from 'node:os';
import { checkHealth, DAMAGED_STATUS } from '#electron/storage/health-check';

setPriority(constants.priority.PRIORITY_LOW);
const [file = ''] = process.argv.slice(2);
const { state } = await checkHealth(file);
// Electron's utility process does not end by itself.
process.exit(state === 'damaged' ? DAMAGED_STATUS : 0);
