import { LIMITS, type Campaign, type CampaignBattle } from '../schema';
import type { ContentIndex } from '../content/content-index';
import { Diagnostics } from '#shared/content/diagnostics';
import { inspectGearId, inspectQuest } from './goal';
import { inspectLayout } from './map';

function inspectBattle(
  lookup: ContentIndex,
  battle: CampaignBattle,
  diagnostics: Diagnostics,
): void {
  diagnostics.at('scenario').refers(lookup.scenarios, battle.scenario);
  battle.loot.forEach((id, index) => inspectGearId(lookup, id, diagnostics.at('loot', index)));
  const map = lookup.maps.find(lookup.scenarios.find(battle.scenario)?.map);
  // A faulty map is reported where it is defined.
  inspectQuest(
    lookup,
    battle,
    map ? inspectLayout(lookup, map, new Diagnostics()) : null,
    diagnostics,
  );
  const hoard = battle.treasure.length + (map?.treasure?.length ?? 0);
  if (hoard > LIMITS.treasure) {
    diagnostics.at('treasure').error(`with its map's, this is over ${LIMITS.treasure} treasures`);
  }
  const search = battle.objectives.findIndex(({ kind }) => kind === 'find_treasure');
  if (search >= 0 && map && hoard === 0) {
    diagnostics.at('objectives', search).warning('this battle has no treasure to find');
  }
}

export function inspectCampaign(
  lookup: ContentIndex,
  campaign: Campaign,
  diagnostics: Diagnostics,
): void {
  if (campaign.chapters.length === 0)
    diagnostics.at('chapters').error('a campaign needs a chapter');
  campaign.chapters.forEach(({ name, shop, battles }, index) => {
    const here = diagnostics.at('chapters', index);
    if (battles.length === 0) here.at('battles').error(`the chapter “${name}” needs a battle`);
    shop.forEach((id, place) => inspectGearId(lookup, id, here.at('shop', place)));
    battles.forEach((battle, place) => inspectBattle(lookup, battle, here.at('battles', place)));
  });
}
