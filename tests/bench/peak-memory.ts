// Run in a process of its own, since a peak cannot be reset.
import { openPool } from './pool';

await using pool = openPool();
await pool.simulate({}, Number(process.argv[2]));
console.log(process.resourceUsage().maxRSS);
