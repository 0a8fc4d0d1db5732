// The last step of a build: see `electron/host/shipped.ts`.
import { models } from '#electron/host/catalog';
import { shippedWith } from '#electron/host/content';
import { writeCompiled } from '#electron/host/shipped';
import { shippedDataDir } from '#electron/storage/locations';

for (const model of models) shippedWith(model, shippedDataDir());
writeCompiled();
