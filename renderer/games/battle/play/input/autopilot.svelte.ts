import { battleBots, createBattle, creatureById, type BattleInput } from '#shared/games/battle';
import { Random, type Seat } from '#shared/kernel';
import { settings, toast } from '#renderer/ui';
import type { FightSession } from '../session.svelte';

/** The bot's delay, so that the player sees whose turn it is. */
const THINKING_MS = 300;

/** It is seeded, so one position always gives the same move. Null if the expert gave none. */
async function moveFor(session: FightSession, seat: Seat): Promise<BattleInput | null> {
  if (settings.stored.botSkill === 'expert') return (await session.expert.ask(seat))?.input ?? null;
  const bot = battleBots.tactical(createBattle(session.lookup.content));
  return bot.choose(session.match.view, seat, new Random(session.match.events.length));
}

/** Plays the heroes that the bot controls. Call it during component initialisation. */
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
    // After an undo the player takes over, or the bot would repeat the undone move.
    const justUndone = undoneBy !== null && length > undone;
    undone = length;
    if (seat === undefined || !session.bots.has(seat)) return undefined;
    if (justUndone) handBack(seat);
    if (justUndone || !session.settled) return undefined;
    if (answered === length) {
      // The bot's move failed. Give control back instead of retrying for ever.
      answered = 0;
      handBack(seat);
      return undefined;
    }
    let isWanted = true;
    const play = async (): Promise<void> => {
      const input = await moveFor(session, seat);
      // The player may have taken the hero back while the bot thought.
      if (!isWanted) return;
      if (!input) return handBack(seat);
      answered = length;
      await session.match.play(seat, input);
    };
    const delay = settings.animationSpeed && THINKING_MS / settings.animationSpeed;
    const timer = setTimeout(() => void play(), delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
}
