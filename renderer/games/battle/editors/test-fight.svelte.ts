import {
  playtestOf,
  type Playtest,
  type PlaytestChoices,
} from '#shared/games/battle/editing/playtest';
import type { BattleContent, ContentIndex } from '#shared/games/battle';
import type { EditorSession } from '#renderer/workshop/session/session.svelte';
import { lookupOf } from '../content/lookup';

/** The fight that an editor's Playtest and balance panel use. */
class TestFight {
  choices = $state.raw<PlaytestChoices>({});
  /** Null while the draft has errors. */
  readonly trial: Playtest | null = $derived.by(() => {
    const { valid, content } = this.session;
    return valid && playtestOf(content as BattleContent, valid.item, this.choices);
  });

  constructor(private readonly session: EditorSession) {}

  /** The library's content, without the draft. */
  get lookup(): ContentIndex {
    return lookupOf(this.session.content as BattleContent);
  }
}

const fights = new WeakMap<EditorSession, TestFight>();

export function testFightOf(session: EditorSession): TestFight {
  // Under its own root: a derived value stops updating once the component that made it is gone.
  if (!fights.has(session)) $effect.root(() => void fights.set(session, new TestFight(session)));
  return fights.get(session)!;
}
