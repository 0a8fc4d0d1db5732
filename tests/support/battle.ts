import { fileURLToPath } from 'node:url';
import { loadContent } from '../../electron/host/content';
import { createBattle } from '../../shared/games/battle';

const dataDir = fileURLToPath(new URL('../../data', import.meta.url));

/** The shipped content, and the game built over it. */
export const { content, problems } = loadContent({ dataDir, packs: [] });
export const battle = createBattle(content);
export const { codex } = battle;
/** The battles that stand alone, outside a campaign. */
export const scenarios = codex.scenarios.all.filter((scenario) => !scenario.campaign_only);
