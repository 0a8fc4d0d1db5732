import { noSuch } from '#shared/kernel';
import { contains, type Point } from '#shared/tabletop/grid';
import { tilesUnder, type Square } from '#shared/tabletop/squares';
import { Field } from '../rules/field';
import { groundOf, NORMAL_GROUND, symbolsOf } from '../rules/ground';
import { LIMITS, type Layout } from '../schema';
import type { ContentIndex } from '../content/content-index';
import type { Diagnostics } from '#shared/content/diagnostics';

/** Returns the layout's field if it is valid enough to have one. */
export function inspectLayout(
  lookup: ContentIndex,
  layout: Layout,
  diagnostics: Diagnostics,
): Field | null {
  const diagnosticsBefore = diagnostics.all.length;
  for (const [symbol, pieces] of Object.entries(layout.legend)) {
    const here = diagnostics.at('legend', symbol);
    if (symbolsOf(symbol).length !== 1)
      here.error(`a legend key is one character, not \`${symbol}\``);
    pieces.forEach((piece, index) => {
      const { id, effect } = typeof piece === 'string' ? { id: piece, effect: undefined } : piece;
      if (!here.at(index).refers(lookup.terrain, id) || effect === undefined) return;
      const variants = lookup.terrain.get(id).variants.map((variant) => variant.id);
      if (variants.includes(effect)) return;
      here.at(index, 'effect').error(noSuch(`${id} effect`, effect, variants));
    });
  }

  const rows = layout.rows.map(symbolsOf);
  const width = rows[0]?.length ?? 0;
  if (width > LIMITS.mapSide) {
    diagnostics
      .at('rows', 0)
      .error(`the map is ${width} tiles wide, and the limit is ${LIMITS.mapSide}`);
    return null;
  }
  const known = new Set([NORMAL_GROUND, ...Object.keys(layout.legend)]);
  rows.forEach((row, y) => {
    const here = diagnostics.at('rows', y);
    if (row.length !== width)
      here.error(`this row has ${row.length} tiles, and the first has ${width}`);
    row.slice(0, LIMITS.mapSide).forEach((symbol, x) => {
      if (known.has(symbol)) return;
      known.add(symbol);
      here.error(`\`${symbol}\` at [${x}, ${y}] is not in the legend`);
    });
  });
  return diagnostics.all.length === diagnosticsBefore ? new Field(lookup, groundOf(layout)) : null;
}

export function inspectStandingPlace(field: Field, at: Point, diagnostics: Diagnostics): void {
  const place = `[${at[0]}, ${at[1]}]`;
  if (!contains(field, at))
    diagnostics.error(`${place} is off the ${field.width} by ${field.height} map`);
  else if (field.at(at).impassable)
    diagnostics.error(`nobody can stand on ${place}: it is impassable`);
  else if (field.at(at).pit) diagnostics.error(`nobody can stand on ${place}: it is a pit`);
}

/** Reports the first tile on which a creature, perhaps a large one, cannot stand. */
export function inspectFooting(field: Field, square: Square, diagnostics: Diagnostics): void {
  const before = diagnostics.all.length;
  for (const tile of tilesUnder(square)) {
    if (diagnostics.all.length === before) inspectStandingPlace(field, tile, diagnostics);
  }
}
