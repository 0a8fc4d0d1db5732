import { runSections } from './report';

await runSections(import.meta.glob('./balance/*.targets.ts'));
