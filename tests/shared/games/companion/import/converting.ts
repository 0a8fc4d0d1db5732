import { convertFiles, formatDiagnostic } from '#shared/content';
import { itemsOf, withItems } from '#shared/content/editing';
import { indexContent } from '#shared/games/companion';
import { companionModel } from '#shared/games/companion/editing/model';
import { findModel, models } from '#electron/host/catalog';
import { shippedContent } from '#tests/support/content';

const shipped = shippedContent(companionModel);

export function named(files) {
  return Object.entries(files).map(([name, body]) => {
    const text = typeof body === 'string' ? body : JSON.stringify(body, null, 2);
    return { name, bytes: body instanceof Uint8Array ? body : Buffer.from(text) };
  });
}

export function convert(files, base = shipped) {
  const contentOf = (game) => (game === 'companion' ? base : shippedContent(findModel(game)));
  const result = convertFiles(named(files), contentOf, { formats: models });
  const content = withItems(base, itemsOf(companionModel, result.pack));
  return {
    ...result,
    content,
    lookup: indexContent(content),
    said: result.problems.map(formatDiagnostic),
  };
}
