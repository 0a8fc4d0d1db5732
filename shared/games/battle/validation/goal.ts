import type { Field } from '../rules/field';
import type { Goal, Quest } from '../schema';
import type { ContentIndex } from '../content/content-index';
import type { Diagnostics } from '#shared/content/diagnostics';
import { inspectStandingPlace } from './map';

/** `field` is null if the map is faulty, which is reported elsewhere. */
export function inspectGoal(goal: Goal, field: Field | null, diagnostics: Diagnostics): void {
  const { kind, rotations, tile, ward } = goal;
  if (kind === 'survive' && rotations === undefined) {
    diagnostics.at('rotations').error('a goal of `survive` needs its `rotations`');
  }
  if (kind === 'custom' && goal.win === undefined) {
    diagnostics.at('win').error('a goal of `custom` needs its `win`');
  }
  if (kind === 'reach') {
    if (!tile) diagnostics.at('tile').error('a goal of `reach` needs its `tile`');
    else if (field) inspectStandingPlace(field, tile, diagnostics.at('tile'));
  }
  if (kind === 'protect') {
    if (!ward) diagnostics.at('ward').error('a goal of `protect` needs its `ward`');
    else if (field) inspectStandingPlace(field, ward.at, diagnostics.at('ward', 'at'));
  }
}

export function inspectGearId(lookup: ContentIndex, id: string, diagnostics: Diagnostics): void {
  if (!lookup.weapons.find(id)) diagnostics.refers(lookup.items, id);
}

export function inspectQuest(
  lookup: ContentIndex,
  { objectives, treasure }: Quest,
  field: Field | null,
  diagnostics: Diagnostics,
): void {
  objectives.forEach(({ kind, rotations }, index) => {
    if (kind !== 'swift' || rotations !== undefined) return;
    diagnostics
      .at('objectives', index, 'rotations')
      .error('a `swift` objective needs its `rotations`');
  });
  treasure.forEach(({ at, gold, item }, index) => {
    const here = diagnostics.at('treasure', index);
    if (field) inspectStandingPlace(field, at, here.at('at'));
    if (item !== undefined) inspectGearId(lookup, item, here.at('item'));
    else if (gold === undefined) here.error('treasure needs `gold` or an `item`');
  });
}
