import { battleFormat } from '../import/format';
import { respellReferences, respellStates } from '../import/references';
import { emptyPack, inspectPack, type BattleContent, type MonsterDefinition } from '..';
import { listOf, withItems, type ContentModel, type Item } from '#shared/content/editing/model';
import type { Diagnostic } from '#shared/content/diagnostics';
import { starterOf } from './blanks';
import { kindsNamedAt, referencesOf } from './references';

function inspect(items: readonly Item[], content: BattleContent): Diagnostic[][] {
  if (items.length === 0) return [];
  const pack = withItems(emptyPack(), items);
  const byValue = Map.groupBy(
    inspectPack(pack, content),
    ({ path: [kind, index] }) => listOf(pack, String(kind))[Number(index)],
  );
  return items.map(({ value }) =>
    (byValue.get(value) ?? []).map(({ severity, path, message }) => {
      const subject = `${value.name}: `;
      const bare = message.startsWith(subject) ? message.slice(subject.length) : message;
      return { severity, path: path.slice(2), message: bare };
    }),
  );
}

export const battleModel: ContentModel<BattleContent> = {
  ...battleFormat,
  blank: starterOf,
  inspect,
  kindsNamedAt,
  references: referencesOf,
  respell(item, content) {
    if (item.kind === 'monsters') respellStates(item.value as MonsterDefinition);
    respellReferences(item.value, content);
  },
};
