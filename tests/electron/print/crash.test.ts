import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { PrintShop } from '#electron/print/print-shop';
import { orderSchema } from '#shared/print';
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
  const shop = new PrintShop(script);
  onTestFinished(() => shop.close());
  const job = {
    order: orderSchema.parse({ game: 'battle', components: ['wheel'] }),
    content,
    pictures: [],
  };
  const [unlucky, next] = [shop.start(job), shop.start(job)];
  await expect(unlucky.ended).rejects.toThrow('Boom.');
  expect((await next.ended).files.map(({ name }) => name)).toEqual(['wheel.pdf']);
});
