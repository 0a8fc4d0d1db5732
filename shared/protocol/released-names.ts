// Released routes, commands and flags that name a game. This is the only platform file that may
// hold a game's id, and a new game adds nothing to it.

/** The game that a command, a route or a content file means when it names none. */
export const DEFAULT_GAME = 'battle';

/** Short addresses, and the general route of each: `#/fight/ID` means `#/match/battle/ID`. */
export const RELEASED_ROUTES: Record<string, string> = {
  setup: 'start/battle',
  fight: 'match/battle',
  replay: 'watch/battle',
  campaign: 'match/campaign',
  campaigns: 'page/battle/campaigns',
  heroes: 'page/battle/heroes',
  creator: 'page/battle/creator',
};

/** Flags of `simulate` that are short for `--set KEY=ID`, with their help. */
export const SIMULATE_ID_FLAGS = {
  scenario: 'battle: what to play (default: the Quick battle)',
  monster: "battle: another boss than the scenario's",
  map: "battle: another map than the scenario's",
};

export const SIMULATE_BUILDS_FLAG = {
  help: "battle: the scenario's heroes (the default), random ones, or one random build for all",
  choices: ['ready', 'random', 'alike'],
};
