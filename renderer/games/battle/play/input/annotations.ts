import {
  ARCS,
  arcAt,
  creatureById,
  FACING,
  findCreature,
  type ActiveCondition,
  type BattleEvent,
  type BattleView,
  type ContentIndex,
  type Creature,
  type Monster,
  type Threat,
} from '#shared/games/battle';
import { sumOf } from '#shared/kernel';
import { contains, samePoint, step, type Point } from '#shared/tabletop/grid';
import { distanceBetween, occupies, tilesUnder } from '#shared/tabletop/squares';
import { centreTile, type LineTone, type Mark } from '#renderer/board/scene';
import { conditionLabel, footOf, tokenOf, windupsOver } from '../../board/appearance';
import type { Popup } from '../playback/animation';
import { isAnnounced, resultLabelOf } from '../playback/attack-animations';

/** A preview on the board: marks under the tokens and labels over them. */
export interface Annotations {
  marks: Mark[];
  labels: Popup[];
}

function ghostOf(lookup: ContentIndex, view: BattleView, id: string, at: Point): Mark {
  const token = tokenOf(lookup, view, creatureById(view, id));
  return { kind: 'ghost', token: { ...token, at, active: false, health: undefined, badges: [] } };
}

function trackOf({ size }: Creature, tone: LineTone, path: readonly Point[]): Mark {
  return { kind: 'line', tone, points: path.map((at) => centreTile({ at, size })) };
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
      return [trackOf(creatureById(after, event.creature), tone, [event.from, ...event.path])];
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
  /** Those that it gains and still has at the end. */
  let conditions: ActiveCondition[] = [];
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
    if (event.type === 'triggered' && isAnnounced(event))
      labels.push({ tone: 'trigger', text: event.name });
    if (event.type === 'part_damaged')
      labels.push({
        tone: 'plain',
        text: `${event.name} ${event.hp > 0 ? `${event.hp} left` : 'breaks'}`,
      });
    if (event.type === 'revived') gained += event.hp;
    if (event.type === 'phase_entered')
      labels.push({ tone: 'plain', text: `Phase ${event.phase}` });
    if (event.type === 'defeated' && event.how !== 'fled') {
      labels.push({ tone: 'plain', text: 'Falls', icon: 'death-skull' });
    }
    if (event.type === 'conditions_changed') {
      const isNew = ({ id }: ActiveCondition): boolean =>
        event.gained.includes(id) || conditions.some((earlier) => earlier.id === id);
      conditions = event.conditions.filter(isNew);
    }
  }
  for (const active of conditions) {
    const icon = lookup.conditions.find(active.id)?.icon;
    labels.push({ tone: 'plain', text: conditionLabel(lookup, active), icon });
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
    const { at, size } = creatureById(after, id);
    if (!samePoint(from, at)) marks.push(ghostOf(lookup, before, id, at));
    labels.push(
      ...labelsOf(lookup, events, id).map((label) => ({ ...label, at: footOf({ at, size }) })),
    );
    if (kind === 'hero' && !samePoint(from, at) && windupsOver(after, at).length > 0) {
      labels.push({ at, tone: 'plain', text: 'In harm’s way', icon: 'hazard-sign' });
    }
  }
  for (const event of events) {
    if (event.type !== 'attack_made' || event.tiles) continue;
    for (const target of event.targets) {
      // A trigger may attack with, or at, a monster that has only just been summoned.
      const [from, to] = [event.creature, target].map(
        (id) => findCreature(before, id) ?? creatureById(after, id),
      ) as [Creature, Creature];
      if (event.ranged && distanceBetween(from, to) > 1)
        marks.push({ kind: 'line', tone: 'shot', points: [from, to].map(centreTile) });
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
      trackOf(monster, 'hostile', [monster.at, ...threat.path]),
      ghostOf(lookup, view, monster.id, end),
    );
  }
  const labels = outcomesOf(view, threat).map(({ creature, ...label }) => ({
    ...label,
    at: footOf(creature === monster && end ? { ...monster, at: end } : creature),
  }));
  return { marks, labels };
}

/** What a move would do to each creature that it touches, with the damage from triggers. */
export function outcomesOf(
  view: BattleView,
  { blows, damage }: Threat,
): (Omit<Popup, 'at'> & { creature: Creature })[] {
  return view.creatures.flatMap((creature) => {
    const blow = blows.find(({ target }) => target === creature.id);
    const lost = sumOf(damage, (event) => (event.creature === creature.id ? event.amount : 0));
    if (lost > 0) return { creature, tone: 'hit', text: `−${lost}` } as const;
    return blow ? { creature, ...resultLabelOf({ ...blow.resolution, damage: 0 }) } : [];
  });
}

/** Outlines and names the arcs on the tiles around a creature that has a facing. */
export function arcMarks({ ground }: BattleView, creature: Creature): Mark[] {
  const { at, size = 1, facing } = creature;
  if (!facing) return [];
  const ring = tilesUnder({ at: step(at, [-1, -1]), size: size + 2 }).filter(
    (tile) => contains(ground, tile) && !occupies(creature, tile),
  );
  const zones = ARCS.map((arc): Mark => ({
    kind: 'zone',
    tone: 'arc',
    tiles: ring.filter((tile) => arcAt(creature, tile) === arc),
  }));
  const captions = Object.values(FACING).flatMap(([dx, dy]): Mark[] => {
    const middle = step(centreTile(creature), [(dx * (size + 1)) / 2, (dy * (size + 1)) / 2]);
    const tile: Point = [Math.floor(middle[0]), Math.floor(middle[1])];
    return contains(ground, tile)
      ? [{ kind: 'caption', at: middle, text: arcAt(creature, tile) }]
      : [];
  });
  return [...zones, ...captions];
}

/** Draws every tile that any next move could strike without warning. */
export function annotateReach(threats: readonly Threat[]): Annotations {
  const sudden = threats
    .filter(({ move }) => !move.definition.windup)
    .flatMap(({ reach }) => reach);
  const tiles = [...new Map(sudden.map((tile) => [tile.join(), tile])).values()];
  return { marks: [{ kind: 'zone', tone: 'reach', tiles }], labels: [] };
}
