import { respellReferences, respellStates } from '../../formats/references';
import {
  battleModule,
  CONTENT_KINDS,
  emptyPack,
  inspectPack,
  packSchema,
  type BattleContent,
  type ContentKind,
  type MonsterDefinition,
} from '../../games/battle';
import { listOf, withItems, type ContentModel, type Fault, type Item } from '../model';
import { kindsNamedAt, referencesOf } from './references';

const NOUNS: Record<ContentKind, string> = {
  actions: 'action',
  conditions: 'condition',
  terrain: 'terrain',
  weapons: 'weapon',
  items: 'item',
  classes: 'class',
  heroes: 'hero',
  monsters: 'monster',
  maps: 'map',
  scenarios: 'scenario',
  campaigns: 'campaign',
};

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
  game: battleModule.id,
  kinds: Object.fromEntries(
    CONTENT_KINDS.map((kind) => [
      kind,
      { noun: NOUNS[kind], schema: packSchema.shape[kind].unwrap().element },
    ]),
  ),
  inspect,
  kindsNamedAt,
  references: referencesOf,
  respell(item, content) {
    if (item.kind === 'monsters') respellStates(item.value as MonsterDefinition);
    respellReferences(item.value, content);
  },
};
