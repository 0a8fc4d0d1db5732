import { findModel, type ContentModel } from '#shared/content/editing';
import { GAME_UIS } from '#renderer/games/catalog';
import type { GameWorkshop } from './game-workshop';

const LOADERS = import.meta.glob<GameWorkshop>('../games/*/workshop.ts', { import: 'workshop' });

/** A game's content and the way that it is shown. */
export type Workshop = GameWorkshop & { game: string; model: ContentModel };

function loaderOf(game: string): (() => Promise<GameWorkshop>) | undefined {
  return LOADERS[`../games/${game}/workshop.ts`];
}

export const DESIGNABLE_GAMES = GAME_UIS.filter(({ game }) => loaderOf(game));

export async function loadWorkshop(game: string): Promise<Workshop> {
  const [load, model] = [loaderOf(game), findModel(game)];
  if (!load || !model) throw new Error(`This version of Beadwheel has no game called “${game}”.`);
  return { ...(await load()), game, model };
}
