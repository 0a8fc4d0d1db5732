import { adviseOnCampaign } from '../../../shared/editing/campaign';
import { adviseOnMap } from '../../../shared/editing/map';
import { adviseOnMonster } from '../../../shared/editing/monster';
import type { BattleContent, Codex } from '../../../shared/games/battle';
import type { Fault } from '../../../shared/editing';
import BattleCard from '../../editors/battle/BattleCard.svelte';
import { codexOf } from '../../editors/battle/codex';
import { FORM_STYLE } from '../../editors/battle/form-style';
import { KINDS } from '../../editors/battle/kinds';
import { LAYOUTS } from '../../editors/battle/layouts';
import { testFightOf } from '../../editors/battle/test-fight.svelte';
import { editorOf, type GameWorkshop } from '../../editors/game-workshop';
import { THEME_COLOURS } from './setup/theme-colours';

function overCodex<Value>(
  advise: (value: Value, codex: Codex) => Fault[],
): (value: Value, content: BattleContent) => Fault[] {
  return (value, content) => advise(value, codexOf(content));
}

export const workshop: GameWorkshop<BattleContent> = {
  kinds: KINDS,
  invitation: 'Make a monster, a map or a weapon, or drop a pack or a Tiled map on this window.',
  editors: {
    campaigns: editorOf({
      load: () => import('../../editors/campaign/CampaignEditor.svelte'),
      advise: overCodex(adviseOnCampaign),
    }),
    maps: editorOf({
      load: () => import('../../editors/map/MapEditor.svelte'),
      advise: overCodex(adviseOnMap),
    }),
    monsters: editorOf({
      load: () => import('../../editors/monster/MonsterEditor.svelte'),
      advise: overCodex(adviseOnMonster),
    }),
  },
  layouts: LAYOUTS,
  forms: FORM_STYLE,
  previews: Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, BattleCard])),
  /** A scenario goes by its boss and the colour of its map, as it does at set-up. */
  artOf(content, kind, id) {
    const codex = codexOf(content);
    const scenario = kind === 'scenarios' ? codex.scenarios.find(id) : undefined;
    const boss = codex.monsters.find(scenario?.monsters[0]?.monster);
    const map = codex.maps.find(kind === 'maps' ? id : scenario?.map);
    return { icon: boss?.icon ?? undefined, colour: map && THEME_COLOURS[map.theme] };
  },
  playtest: (_content, _item, session) => testFightOf(session).trial,
  dock: () => import('../../editors/battle/TrialPanel.svelte'),
  prints: true,
};
