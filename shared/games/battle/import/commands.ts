import { listOf, type CommandHooks } from '#shared/content/editing/model';
import { refuse } from '#shared/kernel';
import { countBeads, groundOf, indexContent } from '..';
import {
  attackSchema,
  beadCountsSchema,
  buildSchema,
  effectsSchema,
  optionSchema,
  pointSchema,
  situationSchema,
  statChangesSchema,
  triggerSchema,
  statBonusesSchema,
  type BattleContent,
  type BattleMap,
} from '../schema';
import { writeTiledMap } from './maps/tiled-export';
import { packFileSchema } from './pack-file';

const parts = {
  attack: attackSchema,
  beads: beadCountsSchema,
  build: buildSchema,
  effects: effectsSchema,
  stats: statBonusesSchema,
  tile: pointSchema,
  option: optionSchema,
  stat_changes: statChangesSchema,
  trigger: triggerSchema,
};

export const commands: CommandHooks<BattleContent> = {
  isListed: (item) => !('campaign_only' in item && item.campaign_only),

  exporter: {
    extension: '.tmj',
    description: 'a .tmj file for Tiled',
    write(pack, { terrain }, pictures) {
      const maps = listOf(pack, 'maps') as BattleMap[];
      const [map, second] = maps;
      if (!map || second) {
        return refuse(`a Tiled file holds one map, and there are ${maps.length} to write`);
      }
      const background = pictures.find(({ hash }) => hash === map.background?.picture);
      return writeTiledMap(map, terrain, background);
    },
  },

  summarize(pack, content) {
    const lookup = indexContent(content);
    return {
      monsters: listOf(pack, 'monsters').map(({ id, name }) => {
        const { hp, phases, definition } = lookup.monsters.get(id);
        const bag = phases[0]!.beads;
        const ids = Object.keys(definition.states);
        return { id, name, hp, beads: countBeads(bag), states: ids.length, bag, state_ids: ids };
      }),
      maps: listOf(pack, 'maps').map(({ id, name }) => {
        const { width, height } = groundOf(lookup.maps.get(id));
        return { id, name, width, height };
      }),
    };
  },

  jsonSchemas: {
    pack: { title: 'Beadwheel content file', schema: packFileSchema, parts },
    situation: { title: 'Beadwheel situation', schema: situationSchema, parts },
  },
};
