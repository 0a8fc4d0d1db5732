import type { Field } from '../rules/field';
import type { Goal, Quest } from '../schema';
import type { Codex } from './codex';
import type { Findings } from '../../../kernel';
import { inspectStandingPlace } from './inspect-map';

/** `field` is null if the map is faulty, which is reported elsewhere. */
export function inspectGoal(goal: Goal, field: Field | null, findings: Findings): void {
  const { kind, rotations, tile, ward } = goal;
  if (kind === 'survive' && rotations === undefined) {
    findings.at('rotations').error('a goal of `survive` needs its `rotations`');
  }
  if (kind === 'reach') {
    if (!tile) findings.at('tile').error('a goal of `reach` needs its `tile`');
    else if (field) inspectStandingPlace(field, tile, findings.at('tile'));
  }
  if (kind === 'protect') {
    if (!ward) findings.at('ward').error('a goal of `protect` needs its `ward`');
    else if (field) inspectStandingPlace(field, ward.at, findings.at('ward', 'at'));
  }
}

export function inspectGearId(codex: Codex, id: string, findings: Findings): void {
  if (!codex.weapons.find(id)) findings.refers(codex.items, id);
}

export function inspectQuest(
  codex: Codex,
  { objectives, treasure }: Quest,
  field: Field | null,
  findings: Findings,
): void {
  objectives.forEach(({ kind, rotations }, index) => {
    if (kind !== 'swift' || rotations !== undefined) return;
    findings
      .at('objectives', index, 'rotations')
      .error('a `swift` objective needs its `rotations`');
  });
  treasure.forEach(({ at, gold, item }, index) => {
    const here = findings.at('treasure', index);
    if (field) inspectStandingPlace(field, at, here.at('at'));
    if (item !== undefined) inspectGearId(codex, item, here.at('item'));
    else if (gold === undefined) here.error('treasure needs `gold` or an `item`');
  });
}
