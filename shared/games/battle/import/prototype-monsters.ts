import {
  findEntry,
  isEmpty,
  isSingularOf,
  textNode,
  toData,
  type MapNode,
  type SourceEntry,
  type SourceNode,
} from '#shared/content/reading/source-node';
import { fold } from '#shared/content/reading/spelling';

const CUNNING = '`cunning` has no rule in Beadwheel; it is kept, and has no effect';

/** Converts a pack's monsters from the prototype's format, where they are in it. */
export function withPrototypeMonsters(pack: SourceNode): SourceNode {
  return mapValues(pack, ({ key, value }) => {
    if (fold(key) !== 'monsters' && !isSingularOf(key, 'monsters')) return value;
    return value.kind === 'list'
      ? { ...value, items: value.items.map(translate) }
      : translate(value);
  });
}

/** Nodes are copied, never changed, since an alias may share them. */
function mapValues(node: SourceNode, change: (entry: SourceEntry) => SourceNode): SourceNode {
  if (node.kind !== 'map') return node;
  return { ...node, entries: node.entries.map((entry) => ({ ...entry, value: change(entry) })) };
}

function translate(monster: SourceNode): SourceNode {
  if (monster.kind !== 'map') return monster;
  return mapValues(withHp(monster), ({ key, value }) => {
    if (fold(key) === 'states') return mapValues(value, (state) => explainCunning(state.value));
    if (fold(key) !== 'rulebooknotes' || value.kind !== 'list') return value;
    const lines = value.items.map((item) =>
      item.kind === 'scalar' ? item.text : JSON.stringify(toData(item)),
    );
    return textNode(lines.join('\n'), value.offset);
  });
}

/** `stats.health` is `hp`. Where both are given and differ, `hp` counts. */
function withHp(monster: MapNode): MapNode {
  const [stats, hp] = [findEntry(monster, 'stats'), findEntry(monster, 'hp')];
  const health = stats && findEntry(stats.value, 'health');
  if (!stats || !health || stats.value.kind !== 'map') return monster;
  const differs =
    hp && !isEmpty(hp.value) && String(toData(hp.value)) !== String(toData(health.value));
  const warning = '`stats.health` differs from `hp`, and `hp` counts';
  const kept = stats.value.entries.flatMap((entry) =>
    entry !== health ? [entry] : differs ? [{ ...entry, warning }] : [],
  );
  const others = monster.entries.filter((entry) => entry !== stats && entry !== hp);
  const points = differs ? hp : { ...health, key: 'hp' };
  return {
    ...monster,
    entries: [...others, points, { ...stats, value: { ...stats.value, entries: kept } }],
  };
}

function explainCunning(state: SourceNode): SourceNode {
  if (state.kind !== 'map') return state;
  const entries = state.entries.map((entry) =>
    fold(entry.key) === 'cunning' ? { ...entry, key: 'cunning', warning: CUNNING } : entry,
  );
  return { ...state, entries };
}
