import { battleModule, inspectPack } from '..';
import { packSchema, type BattleContent, type ContentKind, type Pack } from '../schema';
import { conformPack } from './pack-file';
import { kindsOf, type PackFormat } from '#shared/content/packs/pack-format';
import { respellReferences } from './references';

const NOUNS: Record<ContentKind, string> = {
  actions: 'action',
  conditions: 'condition',
  terrain: 'terrain',
  weapons: 'weapon',
  items: 'item',
  classes: 'class',
  heroes: 'hero',
  monsters: 'monster',
  maps: 'map',
  scenarios: 'scenario',
  campaigns: 'campaign',
};

export const battleFormat: PackFormat<BattleContent, Pack> = {
  game: battleModule.id,
  kinds: kindsOf(packSchema, NOUNS),
  packSchema,
  conform: conformPack,
  respellPacks: respellReferences,
  inspectPack,
};
