import { battleBots, createBattle, creatureById, type BattleInput } from '#shared/games/battle';
import { Random, type Seat } from '#shared/kernel';
import { settings, toast } from '#renderer/ui';
import type { FightSession } from '../session.svelte';

/** Long enough to see whose turn it is. */
const THINKING_MS = 300;

/** What the tactical bot would do. In one position it always says the same. */
export function adviceFor(session: FightSession, seat: Seat): BattleInput {
  const bot = battleBots.tactical(createBattle(session.lookup.content));
  return bot.choose(session.match.view, seat, new Random(session.match.events.length));
}

/** Plays for the heroes that were handed to the bot. Call it while a component is set up. */
export function runAutopilot(session: FightSession): void {
  let answered = 0;
  let undone = session.match.length;

  function handBack(seat: Seat): void {
    session.bots.delete(seat);
    toast(`${creatureById(session.match.view, seat).name} is yours to play again.`);
  }

  $effect(() => {
    const { length, myPrompts, undoneBy } = session.match;
    const seat = myPrompts[0]?.seat;
    // Else the bot would at once repeat the move that was taken back.
    const justUndone = undoneBy !== null && length > undone;
    undone = length;
    if (seat === undefined || !session.bots.has(seat)) return undefined;
    if (justUndone) handBack(seat);
    if (justUndone || !session.settled) return undefined;
    if (answered === length) {
      // Its move did not get through, and trying again without end would help nobody.
      answered = 0;
      handBack(seat);
      return undefined;
    }
    const timer = setTimeout(
      () => {
        answered = length;
        void session.match.play(seat, adviceFor(session, seat));
      },
      settings.animationSpeed && THINKING_MS / settings.animationSpeed,
    );
    return () => clearTimeout(timer);
  });
}
