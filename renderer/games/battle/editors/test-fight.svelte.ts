import { trialOf, type Trial, type TrialChoices } from '#shared/games/battle/editing/trial';
import type { BattleContent, ContentIndex } from '#shared/games/battle';
import type { EditorSession } from '#renderer/workshop/session/session.svelte';
import { lookupOf } from '../content/lookup';

/** The fight that an editor's Playtest and balance panel use. */
class TestFight {
  choices = $state.raw<TrialChoices>({});
  /** Null while the draft has errors. */
  readonly trial: Trial | null = $derived.by(() => {
    const { sound, content } = this.session;
    return sound && trialOf(content as BattleContent, sound.item, this.choices);
  });

  constructor(private readonly session: EditorSession) {}

  /** Today's content, without the draft. */
  get lookup(): ContentIndex {
    return lookupOf(this.session.content as BattleContent);
  }
}

const fights = new WeakMap<EditorSession, TestFight>();

/** Call it while a component is set up, not inside an effect or a derived value. */
export function testFightOf(session: EditorSession): TestFight {
  const fight = fights.get(session) ?? new TestFight(session);
  fights.set(session, fight);
  return fight;
}
