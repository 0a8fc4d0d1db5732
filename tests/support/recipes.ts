import { mergePacks } from '#shared/games/battle';
import { readRecipes } from '#shared/games/battle/editing/cookbook';
import { content } from './battle';

export const recipes = readRecipes(content);

/** The shipped content with every recipe laid over it. */
export const cookbookContent = mergePacks([content, ...recipes.map(({ pack }) => pack)]);
