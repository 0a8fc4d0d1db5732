import { compileCodex, type BattleContent, type Codex } from '../../../shared/games/battle';

const compiled = new WeakMap<BattleContent, Codex>();

export function codexOf(content: BattleContent): Codex {
  const codex = compiled.get(content) ?? compileCodex(content);
  compiled.set(content, codex);
  return codex;
}
