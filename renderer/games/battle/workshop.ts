import { adviseOnCampaign } from '#shared/games/battle/editing/campaign';
import { adviseOnMap } from '#shared/games/battle/editing/map';
import { adviseOnMonster } from '#shared/games/battle/editing/monster';
import { CONTENT_KINDS, type BattleContent, type ContentIndex } from '#shared/games/battle';
import type { Diagnostic } from '#shared/content/diagnostics';
import BattleCard from './editors/BattleCard.svelte';
import { lookupOf } from './content/lookup';
import { FORM_STYLE } from './editors/form-style';
import { IMPORTING } from './editors/importing';
import { KINDS } from './editors/kinds';
import { LAYOUTS } from './editors/layouts';
import { testFightOf } from './editors/test-fight.svelte';
import { editorOf, type GameWorkshop } from '#renderer/workshop/game-workshop';
import { THEME_COLOURS } from './board/appearance';

function overLookup<Value>(
  advise: (value: Value, lookup: ContentIndex) => Diagnostic[],
): (value: Value, content: BattleContent) => Diagnostic[] {
  return (value, content) => advise(value, lookupOf(content));
}

export const workshop: GameWorkshop<BattleContent> = {
  kinds: KINDS,
  sharedIds: ['weapons', 'items'],
  invitation: 'Make a monster, a map or a weapon, or drop a pack or a Tiled map on this window.',
  editors: {
    campaigns: editorOf({
      load: () => import('./editors/campaign/CampaignEditor.svelte'),
      advise: overLookup(adviseOnCampaign),
    }),
    maps: editorOf({
      load: () => import('./editors/map/MapEditor.svelte'),
      advise: overLookup(adviseOnMap),
    }),
    monsters: editorOf({
      load: () => import('./editors/monster/MonsterEditor.svelte'),
      advise: overLookup(adviseOnMonster),
    }),
  },
  recipes: async () => (await import('#shared/games/battle/editing/cookbook')).readRecipes(),
  layouts: LAYOUTS,
  forms: FORM_STYLE,
  importing: IMPORTING,
  previews: Object.fromEntries(CONTENT_KINDS.map((kind) => [kind, BattleCard])),
  /** A scenario goes by its boss and the colour of its map, as it does at set-up. */
  artOf(content, kind, id) {
    const lookup = lookupOf(content);
    const scenario = kind === 'scenarios' ? lookup.scenarios.find(id) : undefined;
    const boss = lookup.monsters.find(scenario?.monsters[0]?.monster);
    const map = lookup.maps.find(kind === 'maps' ? id : scenario?.map);
    return { icon: boss?.icon ?? undefined, colour: map && THEME_COLOURS[map.theme] };
  },
  playtest: (_content, _item, session) => testFightOf(session).trial,
  dock: () => import('./editors/TestFightPanel.svelte'),
  prints: true,
};
