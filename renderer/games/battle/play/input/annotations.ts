import {
  creatureById,
  type BattleEvent,
  type BattleView,
  type ContentIndex,
  type Monster,
  type Threat,
} from '#shared/games/battle';
import { distance, samePoint, type Point } from '#shared/tabletop/grid';
import type { LineTone, Mark } from '#renderer/board/scene';
import { tokenOf, windupsOver } from '../../board/appearance';
import type { Popup } from '../playback/animation';
import { resultLabelOf } from '../playback/attack-animations';

/** A preview on the board: marks under the tokens and labels over them. */
export interface Annotations {
  marks: Mark[];
  labels: Popup[];
}

function ghostOf(lookup: ContentIndex, view: BattleView, id: string, at: Point): Mark {
  const token = tokenOf(lookup, view, creatureById(view, id));
  return { kind: 'ghost', token: { ...token, at, active: false, health: undefined, badges: [] } };
}

function marksOf(
  lookup: ContentIndex,
  after: BattleView,
  event: BattleEvent,
  gait: LineTone,
): Mark[] {
  switch (event.type) {
    case 'moved': {
      const tone = event.manner === 'walk' ? gait : 'forced';
      return [{ kind: 'line', tone, points: [event.from, ...event.path] }];
    }
    case 'attack_made':
      return event.tiles ? [{ kind: 'zone', tone: 'area', tiles: event.tiles }] : [];
    case 'terrain_changed':
      return [{ kind: 'zone', tone: 'area', tiles: event.tiles.map(({ at }) => at) }];
    case 'terrain_triggered': {
      const terrain = lookup.terrain.find(event.terrain);
      return [
        {
          kind: 'pin',
          tone: terrain?.dangerous ? 'hazard' : 'item',
          at: event.at,
          icon: terrain?.icon ?? 'hazard-sign',
        },
      ];
    }
    case 'summoned':
      return [ghostOf(lookup, after, event.monster.id, event.monster.at)];
    default:
      return [];
  }
}

/** Short labels for the events' effects on one creature. */
export function labelsOf(
  lookup: ContentIndex,
  events: readonly BattleEvent[],
  id: string,
): Omit<Popup, 'at'>[] {
  const labels: Omit<Popup, 'at'>[] = [];
  let [lost, gained] = [0, 0];
  for (const event of events) {
    if (
      event.type === 'attack_resolved' &&
      event.target === id &&
      event.resolution.result !== 'hit'
    ) {
      labels.push(resultLabelOf(event.resolution));
    }
    if (!('creature' in event) || event.creature !== id) continue;
    if (event.type === 'damaged') lost += event.amount;
    if (event.type === 'healed') gained += event.amount;
    if (event.type === 'phase_entered')
      labels.push({ tone: 'plain', text: `Phase ${event.phase}` });
    if (event.type === 'defeated' && event.how !== 'fled') {
      labels.push({ tone: 'plain', text: 'Falls', icon: 'death-skull' });
    }
    if (event.type === 'conditions_changed') {
      const conditions = event.gained.flatMap(
        (condition) => lookup.conditions.find(condition) ?? [],
      );
      labels.push(
        ...conditions.map(({ name, icon }) => ({ tone: 'plain', text: name, icon }) as const),
      );
    }
  }
  if (gained > 0) labels.unshift({ tone: 'healed', text: `+${gained}` });
  if (lost > 0) labels.unshift({ tone: 'hit', text: `−${lost}` });
  return labels;
}

/** Draws the events that an input would bring about. */
export function annotateEvents(
  lookup: ContentIndex,
  [before, after]: readonly [BattleView, BattleView],
  events: readonly BattleEvent[],
  gait: LineTone,
): Annotations {
  const marks = events.flatMap((event) => marksOf(lookup, after, event, gait));
  const labels: Popup[] = [];
  for (const { id, kind, at: from } of before.creatures) {
    const { at } = creatureById(after, id);
    if (!samePoint(from, at)) marks.push(ghostOf(lookup, before, id, at));
    labels.push(...labelsOf(lookup, events, id).map((label) => ({ ...label, at })));
    if (kind === 'hero' && !samePoint(from, at) && windupsOver(after, at).length > 0) {
      labels.push({ at, tone: 'plain', text: 'In harm’s way', icon: 'hazard-sign' });
    }
  }
  for (const event of events) {
    if (event.type !== 'attack_made' || event.tiles) continue;
    for (const target of event.targets) {
      const points = [
        creatureById(before, event.creature).at,
        creatureById(before, target).at,
      ] as const;
      if (event.ranged && distance(...points) > 1)
        marks.push({ kind: 'line', tone: 'shot', points });
    }
  }
  return { marks, labels };
}

/** Draws one move that a monster might make next. */
export function annotateThreat(
  lookup: ContentIndex,
  view: BattleView,
  monster: Monster,
  threat: Threat,
): Annotations {
  const marks: Mark[] = [
    { kind: 'zone', tone: 'reach', tiles: threat.reach },
    { kind: 'zone', tone: 'threat', tiles: threat.tiles },
  ];
  const end = threat.path.at(-1);
  if (end) {
    marks.push(
      { kind: 'line', tone: 'hostile', points: [monster.at, ...threat.path] },
      ghostOf(lookup, view, monster.id, end),
    );
  }
  const labels = threat.blows.map(({ target, resolution }) => ({
    ...resultLabelOf(resolution),
    at: creatureById(view, target).at,
  }));
  return { marks, labels };
}

/** Draws every tile that any next move could strike without warning. */
export function annotateReach(threats: readonly Threat[]): Annotations {
  const sudden = threats
    .filter(({ move }) => !move.definition.windup)
    .flatMap(({ reach }) => reach);
  const tiles = [...new Map(sudden.map((tile) => [tile.join(), tile])).values()];
  return { marks: [{ kind: 'zone', tone: 'reach', tiles }], labels: [] };
}
