import { indexContent, type BattleContent, type ContentIndex } from '#shared/games/battle';

const compiled = new WeakMap<BattleContent, ContentIndex>();

export function lookupOf(content: BattleContent): ContentIndex {
  const lookup = compiled.get(content) ?? indexContent(content);
  compiled.set(content, lookup);
  return lookup;
}
