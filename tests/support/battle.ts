import { battleModel } from '../../shared/editing/battle/model';
import { createBattle } from '../../shared/games/battle';
import { shippedAssembly } from './content';

/** The shipped content, and the game built over it. */
export const { content, problems } = shippedAssembly(battleModel);
export const battle = createBattle(content);
export const { codex } = battle;
/** The battles that stand alone, outside a campaign. */
export const scenarios = codex.scenarios.all.filter((scenario) => !scenario.campaign_only);
