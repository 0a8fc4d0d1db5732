import { battleFormat } from '../../formats/battle-format';
import { respellReferences, respellStates } from '../../formats/references';
import {
  emptyPack,
  inspectPack,
  type BattleContent,
  type MonsterDefinition,
} from '../../games/battle';
import { listOf, withItems, type ContentModel, type Fault, type Item } from '../model';
import { starterOf } from './blanks';
import { kindsNamedAt, referencesOf } from './references';

function inspect(items: readonly Item[], content: BattleContent): Fault[][] {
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
