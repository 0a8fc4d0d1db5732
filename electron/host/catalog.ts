import type { ContentModel } from '#shared/content/editing';
import { loadParts } from '#shared/games/catalog';
import type { GameModule } from '#shared/kernel';

// Request handlers are synchronous, so the host loads these parts of every game when it starts.
const [rules, models, specs] = await Promise.all([
  loadParts('rules'),
  loadParts('content'),
  loadParts('simulation'),
]);

export const modules: readonly GameModule[] = rules.flat();
export { models, specs };

export function findModule(id: string): GameModule | undefined {
  return modules.find((module) => module.id === id);
}

export function findModel(game: string): ContentModel | undefined {
  return models.find((model) => model.game === game);
}
