import { battleModel } from '#shared/games/battle/editing/model';
import { createBattle } from '#shared/games/battle';
import { shippedAssembly } from './content';

/** The shipped content, and the game built over it. */
export const { content, problems } = shippedAssembly(battleModel);
export const battle = createBattle(content);
export const { lookup } = battle;
/** The battles that stand alone, outside a campaign. */
export const scenarios = lookup.scenarios.all.filter((scenario) => !scenario.campaign_only);
