import { constants, setPriority } from 'node:os';
import { checkUp, DAMAGED_STATUS } from '#electron/storage/check-up';

setPriority(constants.priority.PRIORITY_LOW);
const [file = ''] = process.argv.slice(2);
const { state } = await checkUp(file);
// Electron's utility process does not end by itself.
process.exit(state === 'damaged' ? DAMAGED_STATUS : 0);
