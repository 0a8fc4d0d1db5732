import type { Treasure } from '../../schema';
import { counted } from '#shared/kernel';
import { contains, indexOf, type Point } from '#shared/tabletop/grid';
import type { Cursor } from '#shared/content/reading/cursor';
import type { Mark, Marks } from './spawns';
import { quote } from '#shared/content/diagnostics';
import { WITHOUT_FLAGS, type Layer } from '#shared/content/maps/tiled/layers';
import { inheritedProperty, isFlaggedSolid, labelsOf } from '#shared/content/maps/tiled/properties';
import { madeSolid, terrainOf, type NamedTerrain, type Scene } from './tiled-terrain';
import { middleTile, shapeOf, tilesUnder, type Anchoring } from '#shared/content/maps/tiled/shapes';
import { Tilesets } from '#shared/content/maps/tiled/tilesets';

type Role = 'boss' | 'monster' | 'treasure' | 'hero';

/** The first that fits counts, so a `Monster spawn` is not a hero's. */
const ROLES: [Role, RegExp][] = [
  ['boss', /\bboss/],
  ['monster', /\b(?:monster|enem(?:y|ies)|minion)/],
  ['treasure', /\b(?:treasure|chest|loot|gold)s?\b/],
  ['hero', /\b(?:hero|player|party|spawn|start\b)/],
];

/** A `Boss door` is a door, and no place for the boss. */
const SCENERY =
  /\b(?:door|gate|room|lair|arena|trigger|exit|entrance|key|portal|wall|sign|statue|light|camera|music|valid|path)(?:way)?s?\s*$/;
const TREASURE_LAST = /\b(?:treasure|chest|loot)s?\s*$/;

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
    const { canvas, words, report } = this.scene;
    const terrain = terrainOf(layer.lineage, words, report.problems);
    // An exported map keeps a legend entry that no tile uses as a layer without objects.
    if (terrain) canvas.paintOf(terrain.stack, terrain.symbol);
    const role = terrain ? undefined : roleOf(layer.lineage);
    const unused = layer.place
      .list('objects')
      .filter((object) => !this.take(object, layer, role, terrain));
    if (!unused[0]) return;
    const what = counted(unused.length, 'object that is', 'objects that are');
    const advice = 'to use one, give it the class `hero`, `monster`, `treasure` or a terrain';
    report.problems.push(
      unused[0].warning(`layer ${quote(layer.name)} has ${what} left out; ${advice}`),
    );
  }

  /** What an object says of itself comes before what its layer says. */
  private take(
    place: Cursor,
    layer: Layer,
    layerRole: Role | undefined,
    layerTerrain: NamedTerrain | null,
  ): boolean {
    const { canvas, words, report } = this.scene;
    const { owners, field, anchoring, collides } = this.ancestryOf(place);
    const own = terrainOf(owners, words, report.problems);
    const role = own ? undefined : (roleOf(owners, layerRole) ?? layerRole);
    const isSolid = collides || isFlaggedSolid([...owners, ...layer.lineage]);
    const terrain = isSolid ? madeSolid(own ?? layerTerrain, words) : (own ?? layerTerrain);
    if (!role && !terrain) return false;
    const shape = shapeOf(field, anchoring);
    const points = shape.points.map((point) => this.inTiles(point, layer));
    const at = middleTile(points);
    if (role === 'treasure') {
      const gold = inheritedProperty(owners, 'gold')?.whole(0) || undefined;
      const item = inheritedProperty(owners, 'item')?.text();
      if (gold ?? item) this.treasure.push({ at, place, gold, item });
      else
        report.problems.push(
          place.warning('this treasure has no `gold` or `item` property, so it is left out'),
        );
    } else if (role) this.spawns[role].push({ at, place });
    else if (terrain) {
      const paint = canvas.paintOf(terrain.stack, terrain.symbol);
      const tiles = tilesUnder({ ...shape, points }, canvas);
      this.painted += tiles.length + points.length;
      if (this.painted > MOST_PAINTED)
        place.fail(`the objects cover more than ${MOST_PAINTED} tiles in all`);
      for (const tile of tiles)
        if (contains(canvas, tile)) canvas.add(indexOf(canvas, tile), paint);
    }
    return true;
  }

  /** An object takes what it lacks from its template, and its class from its tile. */
  private ancestryOf(object: Cursor): {
    owners: Cursor[];
    field: (key: string) => Cursor | undefined;
    anchoring?: Anchoring;
    collides?: boolean;
  } {
    const reference = object.find('template');
    const template = reference && this.scene.attachments.part(reference, 'template');
    const model = template ? (template.find('object') ?? template.list('objects')[0]) : undefined;
    const field = (key: string): Cursor | undefined => object.find(key) ?? model?.find(key);
    const id = field('gid')?.whole(-(2 ** 31), 2 ** 32);
    const tilesets =
      template && !object.find('gid') ? this.tilesetsOf(template) : this.scene.tilesets;
    const owners = model ? [object, model] : [object];
    if (id === undefined) return { owners, field };
    const { slope, tileSize } = this.scene;
    const tile = tilesets.tile(id & WITHOUT_FLAGS);
    return {
      owners: tile ? [...owners, tile] : owners,
      field,
      anchoring: { anchor: tilesets.anchorOf(id & WITHOUT_FLAGS, slope !== null), slope },
      collides: tilesets.collides(id & WITHOUT_FLAGS, tileSize),
    };
  }

  private tilesetsOf(template: Cursor): Tilesets {
    const tilesets =
      this.templateTiles.get(template) ?? new Tilesets(template, this.scene.attachments);
    this.templateTiles.set(template, tilesets);
    return tilesets;
  }

  private inTiles([x, y]: Point, { offset }: Layer): Point {
    const { origin, tileSize, slope } = this.scene;
    const [dx, dy] = slope ? [0, 0] : offset;
    return [(x + dx) / tileSize[0] - origin[0], (y + dy) / tileSize[1] - origin[1]];
  }
}

/** A plain `spawn` on a layer of monsters is a monster's. */
function roleOf(owners: readonly Cursor[], layerRole?: Role): Role | undefined {
  const labels = owners
    .flatMap(labelsOf)
    .map((label) =>
      label
        .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
        .replace(/[_\d]/g, ' ')
        .toLowerCase(),
    )
    .filter((label) => !SCENERY.test(label));
  const find = (label: string): Role | undefined =>
    TREASURE_LAST.test(label) ? 'treasure' : ROLES.find(([, words]) => words.test(label))?.[0];
  const specific = labels.flatMap((label) => find(label.replace(/spawn|start/g, '')) ?? []);
  // The class `monster` with the name `Boss` is the boss.
  if (specific[0] === 'monster' && specific.includes('boss')) return 'boss';
  return specific[0] ?? layerRole ?? labels.map(find).find(Boolean);
}
