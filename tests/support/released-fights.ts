import { battleModule } from '#shared/games/battle';
import released from '#tests/goldens/0.1.0/battle/content.json';

/** The content of release 0.1.0. Targets measured on it do not move when fights are rebalanced. */
export const content = battleModule.contentSchema.parse(released);
export const scenarios = content.scenarios.filter(({ campaign_only }) => !campaign_only);
