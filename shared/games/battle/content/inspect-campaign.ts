import { LIMITS, type Campaign, type CampaignBattle } from '../schema';
import type { Codex } from './codex';
import { Findings } from '../../../kernel';
import { inspectGearId, inspectQuest } from './inspect-goal';
import { inspectLayout } from './inspect-map';

function inspectBattle(codex: Codex, battle: CampaignBattle, findings: Findings): void {
  findings.at('scenario').refers(codex.scenarios, battle.scenario);
  battle.loot.forEach((id, index) => inspectGearId(codex, id, findings.at('loot', index)));
  const map = codex.maps.find(codex.scenarios.find(battle.scenario)?.map);
  // A faulty map is reported where it is defined.
  inspectQuest(codex, battle, map ? inspectLayout(codex, map, new Findings()) : null, findings);
  const hoard = battle.treasure.length + (map?.treasure?.length ?? 0);
  if (hoard > LIMITS.treasure) {
    findings.at('treasure').error(`with its map's, this is over ${LIMITS.treasure} treasures`);
  }
  const search = battle.objectives.findIndex(({ kind }) => kind === 'find_treasure');
  if (search >= 0 && map && hoard === 0) {
    findings.at('objectives', search).warning('this battle has no treasure to find');
  }
}

export function inspectCampaign(codex: Codex, campaign: Campaign, findings: Findings): void {
  if (campaign.chapters.length === 0) findings.at('chapters').error('a campaign needs a chapter');
  campaign.chapters.forEach(({ name, shop, battles }, index) => {
    const here = findings.at('chapters', index);
    if (battles.length === 0) here.at('battles').error(`the chapter “${name}” needs a battle`);
    shop.forEach((id, place) => inspectGearId(codex, id, here.at('shop', place)));
    battles.forEach((battle, place) => inspectBattle(codex, battle, here.at('battles', place)));
  });
}
