import { SIDES, type BattleContent } from '#shared/games/battle/schema';
import type { Option } from '#renderer/workshop/session/form-style';
import type { GameWorkshop } from '#renderer/workshop/game-workshop';
import MapImportPreview from './MapImportPreview.svelte';

/** Each terrain with each of its settings, in the words that the map readers take. */
function terrainOptions({ terrain }: BattleContent): Option[] {
  const choices = terrain.flatMap(({ id, name, icon, variants, faces }): Option[] => {
    const choice = (label: string, setting: object): Option => {
      return { value: JSON.stringify([{ id, ...setting }]), label: `${name}: ${label}`, icon };
    };
    if (faces) return SIDES.map((facing) => choice(facing, { facing }));
    if (variants.length > 1) return variants.map((each) => choice(each.id, { effect: each.id }));
    return [{ value: id === 'normal' ? id : JSON.stringify([id]), label: name, icon }];
  });
  return choices.toSpliced(1, 0, { value: 'wall', label: 'Wall', icon: 'brick-wall' });
}

export const IMPORTING: GameWorkshop<BattleContent>['importing'] = {
  previews: { maps: MapImportPreview },
  terrainOptions,
};
