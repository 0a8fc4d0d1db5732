import { trialOf, type Trial, type TrialChoices } from '../../../shared/editing/battle/trial';
import type { BattleContent, Codex } from '../../../shared/games/battle';
import type { EditorSession } from '../frame/session.svelte';
import { codexOf } from './codex';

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
  get codex(): Codex {
    return codexOf(this.session.content as BattleContent);
  }
}

const fights = new WeakMap<EditorSession, TestFight>();

/** Call it while a component is set up, not inside an effect or a derived value. */
export function testFightOf(session: EditorSession): TestFight {
  const fight = fights.get(session) ?? new TestFight(session);
  fights.set(session, fight);
  return fight;
}
