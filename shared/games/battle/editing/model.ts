import { defineModel } from '#shared/content/editing/define-model';
import { battleModule, inspectPack, packSchema, type BattleContent } from '..';
import { commands } from '../import/commands';
import { importer } from '../import/importer';
import { conformPack } from '../import/pack-file';
import { otherLists, respellItem } from '../import/spelling';
import { starterOf } from './blanks';

export const battleModel = defineModel<BattleContent>({
  game: battleModule.id,
  schema: packSchema,
  nouns: {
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
    extra_stats: 'stat',
    styles: 'card style',
  },
  omitsGameKey: true,
  oneFileEach: ['monsters', 'maps'],
  conform: conformPack,
  inspectPack,
  otherLists,
  respell: respellItem,
  blank: starterOf,
  importer,
  commands,
});
