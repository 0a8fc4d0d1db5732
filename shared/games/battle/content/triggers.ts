import { isPaidReaction, type BattleContent, type Moment, type Trigger } from '../schema';
import { nameOf, wordsOf } from './machine';

/** A trigger with its place in the content. */
export interface IndexedTrigger {
  /** Names it in stored state, such as `conditions/thorns/0`. */
  key: string;
  name: string;
  when: Moment | 'part_broken';
  definition: Omit<Trigger, 'when'>;
  /** A hero who bears it is asked first. */
  asks: boolean;
  /** The only phase in which it fires. */
  phase?: number;
  /** A monster's `reward`: its effects are the victorious hero's own, and it is not announced. */
  isReward?: true;
}

type Owner = { name?: string; triggers?: readonly Trigger[] };
const NONE: readonly IndexedTrigger[] = [];

/** Every trigger in the content, with `reward` and `on_break` as triggers too. */
export class TriggerIndex {
  private readonly byKey = new Map<string, IndexedTrigger>();
  private readonly byOwner = new Map<object, IndexedTrigger[]>();
  private readonly moments = new Set<IndexedTrigger['when']>();

  /** The content is read on first use, since checking one item of a large library needs none of it. */
  constructor(private unread: BattleContent | null) {}

  private read(content: BattleContent): void {
    this.unread = null;
    for (const kind of ['conditions', 'weapons', 'items', 'classes'] as const) {
      for (const item of content[kind]) this.addAll(item, `${kind}/${item.id}`, item);
    }
    for (const { id, specialisations = [] } of content.classes) {
      for (const one of specialisations) this.addAll(one, `classes/${id}/${one.id}`, one);
    }
    for (const monster of content.monsters) {
      const { id, name, phases, reward, parts = [] } = monster;
      this.addAll(monster, `monsters/${id}`, monster);
      phases.forEach((phase, index) => {
        const named = { ...phase, name: phase.name ?? name };
        this.addAll(monster, `monsters/${id}/phases/${index}`, named, index + 1);
      });
      if (reward.length > 0) {
        const [key, definition] = [`monsters/${id}/reward`, { effects: reward }];
        this.add(monster, { key, name, when: 'defeated', definition, asks: false, isReward: true });
      }
      for (const part of parts.filter(({ on_break }) => on_break.length > 0)) {
        const [key, definition] = [`monsters/${id}/parts/${part.id}`, { effects: part.on_break }];
        this.add(part, {
          key,
          name: `Broken ${nameOf(part)}`,
          when: 'part_broken',
          definition,
          asks: false,
        });
      }
    }
  }

  private addAll(
    owner: object,
    prefix: string,
    { name = '', triggers }: Owner,
    phase?: number,
  ): void {
    triggers?.forEach((definition, index) =>
      this.add(owner, {
        key: `${prefix}/${index}`,
        name: triggerName(definition) ?? name,
        when: definition.when,
        definition,
        asks: isPaidReaction(definition),
        phase,
      }),
    );
  }

  private add(owner: object, trigger: IndexedTrigger): void {
    this.byKey.set(trigger.key, trigger);
    this.byOwner.set(owner, [...this.of(owner), trigger]);
    this.moments.add(trigger.when);
  }

  get(key: string): IndexedTrigger {
    if (this.unread) this.read(this.unread);
    const trigger = this.byKey.get(key);
    if (!trigger) throw new Error(`The content has no trigger ${key}.`);
    return trigger;
  }

  get all(): IndexedTrigger[] {
    if (this.unread) this.read(this.unread);
    return [...this.byKey.values()];
  }

  /** Those of a monster's definition with its phases, or of a part, condition, class or gear. */
  of(owner: object): readonly IndexedTrigger[] {
    if (this.unread) this.read(this.unread);
    return this.byOwner.get(owner) ?? NONE;
  }

  /** Whether anything at all waits for this moment. */
  awaits(moment: Moment): boolean {
    if (this.unread) this.read(this.unread);
    return this.moments.has(moment);
  }
}

/** Null if it goes by the name of its owner. */
export function triggerName({ id, name }: Pick<Trigger, 'id' | 'name'>): string | null {
  return name ?? (id === undefined ? null : wordsOf(id));
}
