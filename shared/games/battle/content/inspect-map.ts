import { noSuch } from '../../../kernel';
import { contains, type Point } from '../../../tabletop/grid';
import { Field } from '../rules/field';
import { groundOf, NORMAL_GROUND, symbolsOf } from '../rules/ground';
import { LIMITS, type Layout } from '../schema';
import type { Codex } from './codex';
import type { Findings } from '../../../kernel';

/** Returns the layout's field if it is sound enough to have one. */
export function inspectLayout(codex: Codex, layout: Layout, findings: Findings): Field | null {
  const faultsBefore = findings.all.length;
  for (const [symbol, pieces] of Object.entries(layout.legend)) {
    const here = findings.at('legend', symbol);
    if (symbolsOf(symbol).length !== 1)
      here.error(`a legend key is one character, not \`${symbol}\``);
    pieces.forEach((piece, index) => {
      const { id, effect } = typeof piece === 'string' ? { id: piece, effect: undefined } : piece;
      if (!here.at(index).refers(codex.terrain, id) || effect === undefined) return;
      const variants = codex.terrain.get(id).variants.map((variant) => variant.id);
      if (variants.includes(effect)) return;
      here.at(index, 'effect').error(noSuch(`${id} effect`, effect, variants));
    });
  }

  const rows = layout.rows.map(symbolsOf);
  const width = rows[0]?.length ?? 0;
  if (width > LIMITS.mapSide) {
    findings
      .at('rows', 0)
      .error(`the map is ${width} tiles wide, and the limit is ${LIMITS.mapSide}`);
    return null;
  }
  const known = new Set([NORMAL_GROUND, ...Object.keys(layout.legend)]);
  rows.forEach((row, y) => {
    const here = findings.at('rows', y);
    if (row.length !== width)
      here.error(`this row has ${row.length} tiles, and the first has ${width}`);
    row.slice(0, LIMITS.mapSide).forEach((symbol, x) => {
      if (known.has(symbol)) return;
      known.add(symbol);
      here.error(`\`${symbol}\` at [${x}, ${y}] is not in the legend`);
    });
  });
  return findings.all.length === faultsBefore ? new Field(codex, groundOf(layout)) : null;
}

export function inspectStandingPlace(field: Field, at: Point, findings: Findings): void {
  const place = `[${at[0]}, ${at[1]}]`;
  if (!contains(field, at))
    findings.error(`${place} is off the ${field.width} by ${field.height} map`);
  else if (field.at(at).impassable)
    findings.error(`nobody can stand on ${place}: it is impassable`);
  else if (field.at(at).pit) findings.error(`nobody can stand on ${place}: it is a pit`);
}
