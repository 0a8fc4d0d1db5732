import { z } from 'zod';
import { BOT_NAMES, CRESTS, PLAYERS } from '#shared/games/kingdoms';
import type { KingdomsContent, KingdomsSetup } from '#shared/games/kingdoms';
import { Remembered } from '#renderer/ui';

/** A player without a name is named after their crest. */
const playerSchema = z.object({ name: z.string(), bot: z.enum(BOT_NAMES).optional() });
export type PlayerChoice = z.infer<typeof playerSchema>;

const choicesSchema = z.object({
  chairs: z.array(playerSchema).min(PLAYERS.least).max(PLAYERS.most),
  ruleset: z.string().optional(),
  formula: z.string().optional(),
});
type Choices = z.infer<typeof choicesSchema>;

export const choices = new Remembered<Choices>('kingdoms.setup', choicesSchema, {
  chairs: [{ name: '' }, { name: '', bot: 'tactical' }],
});

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

/** A remembered ruleset or formula that has been deleted falls back to the default. */
export function setupOf({ rulesets, formulas }: KingdomsContent): KingdomsSetup {
  const { chairs, ruleset, formula } = choices.value;
  return {
    players: chairs.map(({ name, bot }, at) => ({ name: name.trim() || CRESTS[at]!.name, bot })),
    ruleset: rulesets.find(({ id }) => id === ruleset)?.id,
    formula: formulas.find(({ id }) => id === formula)?.id,
  };
}
