import { constants, setPriority } from 'node:os';
import { checkUp } from '../storage/check-up';

setPriority(constants.priority.PRIORITY_LOW);
const [file = ''] = process.argv.slice(2);
process.stdout.write((await checkUp(file)).state);
