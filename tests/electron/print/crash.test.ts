import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { PrintQueue } from '#electron/print/print-queue';
import { printRequestSchema } from '#shared/print';
import { content } from '#tests/support/battle';
import { OUT } from '#tests/support/build';
import { scratchFolder } from '#tests/support/hosts';

test('a print job outlives one crash of its worker, and fails only at the second', async () => {
  const scratch = scratchFolder();
  const crashes = JSON.stringify(scratch.write('crashes', ''));
  const script = scratch.write(
    'frail.mjs',
    `import { appendFileSync, readFileSync } from 'node:fs';
    appendFileSync(${crashes}, 'x');
    if (readFileSync(${crashes}).length <= 3) throw new Error('Boom.');
    await import(${JSON.stringify(pathToFileURL(join(OUT, 'main', 'print.worker.js')).href)});`,
  );
  const queue = new PrintQueue(script);
  onTestFinished(() => queue.close());
  const job = {
    order: printRequestSchema.parse({ game: 'battle', components: ['wheel'] }),
    content,
    pictures: [],
  };
  const [unlucky, next] = [queue.start(job), queue.start(job)];
  await expect(unlucky.ended).rejects.toThrow('Boom.');
  expect((await next.ended).files.map(({ name }) => name)).toEqual(['wheel.pdf']);
});
