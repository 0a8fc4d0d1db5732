import type { Treasure } from '../../games/battle/schema';
import { counted } from '../../kernel';
import { contains, indexOf, type Point } from '../../tabletop/grid';
import type { Cursor } from '../maps/cursor';
import type { Mark, Marks } from '../maps/spawns';
import { quote } from '../problems';
import { WITHOUT_FLAGS, type Layer } from './layers';
import { inheritedProperty, labelsOf, terrainOf } from './properties';
import type { Scene } from './scene';
import { middleTile, shapeOf, tilesUnder } from './shapes';
import { Tilesets } from './tilesets';

type Role = 'boss' | 'monster' | 'treasure' | 'hero';

/** The first that fits counts, so a `Monster spawn` is not a hero's. */
const ROLES: [Role, RegExp][] = [
  ['boss', /\bboss/],
  ['monster', /\b(?:monster|enem(?:y|ies)|minion)/],
  ['treasure', /\b(?:treasure|chest|loot|gold)s?\b/],
  ['hero', /\b(?:hero|player|party|spawn|start\b)/],
];

/** How many tiles the objects of one map may cover, all together. */
const MOST_PAINTED = 4_000_000;

/** Takes spawns, treasure and areas of terrain from the objects of a map. */
export class ObjectReader {
  readonly treasure: (Mark & Omit<Treasure, 'at'>)[] = [];
  private readonly spawns: Record<'boss' | 'monster' | 'hero', Mark[]> = {
    boss: [],
    monster: [],
    hero: [],
  };
  private readonly templateTiles = new Map<Cursor, Tilesets>();
  private painted = 0;

  constructor(private readonly scene: Scene) {}

  get marks(): Marks {
    const { hero, boss, monster } = this.spawns;
    return { heroes: hero, monsters: [...boss, ...monster] };
  }

  read(layer: Layer): void {
    const { canvas, words, notes } = this.scene;
    const terrain = terrainOf(layer.lineage, words, notes.problems);
    const paint = terrain && canvas.paintOf(terrain.stack, terrain.symbol);
    const role = terrain ? undefined : roleOf(layer.lineage);
    const unused = layer.place
      .list('objects')
      .filter((object) => !this.take(object, layer, role, paint));
    if (!unused[0]) return;
    const what = counted(unused.length, 'object that is', 'objects that are');
    const advice = 'to use one, give it the class `hero`, `monster`, `treasure` or a terrain';
    notes.problems.push(
      unused[0].warning(`layer ${quote(layer.name)} has ${what} left out; ${advice}`),
    );
  }

  /** What an object says of itself comes before what its layer says. */
  private take(
    place: Cursor,
    layer: Layer,
    layerRole: Role | undefined,
    layerPaint: number | null,
  ): boolean {
    const { canvas, words, notes, isIsometric } = this.scene;
    const { owners, field } = this.ancestryOf(place);
    const terrain = terrainOf(owners, words, notes.problems);
    const role = terrain ? undefined : (roleOf(owners, layerRole) ?? layerRole);
    const paint = terrain ? canvas.paintOf(terrain.stack, terrain.symbol) : layerPaint;
    if (!role && paint === null) return false;
    const shape = shapeOf(field, isIsometric);
    const points = shape.points.map((point) => this.inTiles(point, layer));
    const at = middleTile(points);
    if (role === 'treasure') {
      const gold = inheritedProperty(owners, 'gold')?.whole(0) || undefined;
      const item = inheritedProperty(owners, 'item')?.text();
      if (gold ?? item) this.treasure.push({ at, place, gold, item });
      else
        notes.problems.push(
          place.warning('this treasure has no `gold` or `item` property, so it is left out'),
        );
    } else if (role) this.spawns[role].push({ at, place });
    else {
      const tiles = tilesUnder({ ...shape, points }, canvas);
      this.painted += tiles.length + points.length;
      if (this.painted > MOST_PAINTED)
        place.fail(`the objects cover more than ${MOST_PAINTED} tiles in all`);
      for (const tile of tiles)
        if (contains(canvas, tile)) canvas.add(indexOf(canvas, tile), paint ?? 0);
    }
    return true;
  }

  /** An object takes what it lacks from its template, and its class from its tile. */
  private ancestryOf(object: Cursor): {
    owners: Cursor[];
    field: (key: string) => Cursor | undefined;
  } {
    const reference = object.find('template');
    const template = reference && this.scene.attachments.part(reference, 'template');
    const model = template ? (template.find('object') ?? template.list('objects')[0]) : undefined;
    const field = (key: string): Cursor | undefined => object.find(key) ?? model?.find(key);
    const id = field('gid')?.whole(-(2 ** 31), 2 ** 32);
    const tilesets =
      template && !object.find('gid') ? this.tilesetsOf(template) : this.scene.tilesets;
    const tile = id === undefined ? undefined : tilesets.tile(id & WITHOUT_FLAGS);
    return { owners: [object, model, tile].filter((owner) => owner !== undefined), field };
  }

  private tilesetsOf(template: Cursor): Tilesets {
    const tilesets =
      this.templateTiles.get(template) ?? new Tilesets(template, this.scene.attachments);
    this.templateTiles.set(template, tilesets);
    return tilesets;
  }

  private inTiles([x, y]: Point, { offset }: Layer): Point {
    const { origin, tileSize, isIsometric } = this.scene;
    const [dx, dy] = isIsometric ? [0, 0] : offset;
    return [(x + dx) / tileSize[0] - origin[0], (y + dy) / tileSize[1] - origin[1]];
  }
}

/** A plain `spawn` on a layer of monsters is a monster's. */
function roleOf(owners: readonly Cursor[], layerRole?: Role): Role | undefined {
  const labels = owners.flatMap(labelsOf).map((label) =>
    label
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .replace(/[_\d]/g, ' ')
      .toLowerCase(),
  );
  const find = (label: string): Role | undefined =>
    ROLES.find(([, words]) => words.test(label))?.[0];
  const specific = labels.map((label) => find(label.replace(/spawn|start/g, ''))).find(Boolean);
  return specific ?? layerRole ?? labels.map(find).find(Boolean);
}
