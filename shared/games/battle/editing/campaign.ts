import { levelAt, levelsOf, type Campaign, type CampaignBattle, type ContentIndex } from '..';
import { campaignBattles } from '../campaign';
import type { Diagnostic } from '#shared/content/diagnostics';

export interface Spot {
  chapter: number;
  /** Left out for the chapter itself. */
  battle?: number;
}

export interface Moved {
  campaign: Campaign;
  to: Spot;
}

function withBattles(
  campaign: Campaign,
  index: number,
  change: (battles: CampaignBattle[]) => CampaignBattle[],
): Campaign {
  const chapter = campaign.chapters[index]!;
  const chapters = campaign.chapters.with(index, { ...chapter, battles: change(chapter.battles) });
  return { ...campaign, chapters };
}

/** One place earlier or later; a battle crosses into the next chapter. Null if there is no room. */
export function moved(campaign: Campaign, { chapter, battle }: Spot, by: -1 | 1): Moved | null {
  const { chapters } = campaign;
  const [own, neighbour] = [chapters[chapter], chapters[chapter + by]];
  if (!own) return null;
  if (battle === undefined) {
    if (!neighbour) return null;
    const swapped = chapters.with(chapter, neighbour).with(chapter + by, own);
    return { campaign: { ...campaign, chapters: swapped }, to: { chapter: chapter + by } };
  }
  const mover = own.battles[battle];
  const stays = own.battles[battle + by] !== undefined;
  if (!mover || (!stays && !neighbour)) return null;
  const edge = by > 0 ? 0 : (neighbour?.battles.length ?? 0);
  const to = stays ? { chapter, battle: battle + by } : { chapter: chapter + by, battle: edge };
  const lifted = withBattles(campaign, chapter, (battles) => battles.toSpliced(battle, 1));
  return {
    campaign: withBattles(lifted, to.chapter, (battles) => battles.toSpliced(to.battle, 0, mover)),
    to,
  };
}

/** The party's level before each battle, if it wins them all. */
export function levelsAlong(lookup: ContentIndex, campaign: Campaign): number[] {
  let xp = 0;
  return campaignBattles(lookup, campaign).map(({ battle }) => {
    const level = levelAt(lookup, xp);
    xp += battle.xp;
    return level;
  });
}

export function adviseOnCampaign(campaign: Campaign, lookup: ContentIndex): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const warn = (path: Diagnostic['path'], message: string): void =>
    void diagnostics.push({ severity: 'warning', path, message });
  const legs = campaignBattles(lookup, campaign);
  if (legs[0]?.battle.linked) {
    warn(
      ['chapters', 0, 'battles', 0, 'linked'],
      'the first battle has none before it to follow on from',
    );
  }
  if (campaign.chapters.every(({ shop }) => shop.length === 0)) {
    warn(['chapters', 0, 'shop'], 'no chapter puts anything on sale, so gold is of no use');
  }
  if (
    legs.length > 1 &&
    levelsOf(lookup).length > 0 &&
    levelsAlong(lookup, campaign).at(-1) === 1
  ) {
    warn(['chapters', 0, 'battles', 0, 'xp'], 'the party gains no level before the last battle');
  }
  return diagnostics;
}
