import { runSections } from './report';

await runSections(import.meta.glob('./*.bench.ts'));
