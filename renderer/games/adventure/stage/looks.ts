import type { Condition, MessageKind, Option } from '#shared/games/adventure';

export const MESSAGE_COLOURS: Record<MessageKind, string> = {
  story: '#f2f0ea',
  dialogue: '#ffd884',
  event: '#9fe3b4',
  combat: '#ffa08c',
  check: '#9fd0ff',
};

export const CONDITION_LOOKS: Record<Condition, { icon: string; colour: string }> = {
  grappled: { icon: 'croc-jaws', colour: '#bfdd8b' },
  stunned: { icon: 'knocked-out-stars', colour: '#ffd884' },
  bleeding: { icon: 'drop', colour: '#ff7a6b' },
  chilled: { icon: 'snowflake-2', colour: '#a8f0ff' },
  blinded: { icon: 'sight-disabled', colour: '#c9b3ff' },
  raging: { icon: 'enrage', colour: '#ffa347' },
  taunting: { icon: 'shouting', colour: '#ffffff' },
};

export const OPTION_ICONS: Record<Option['kind'], string> = {
  go: 'boot-prints',
  look: 'magnifying-glass',
  talk: 'chat-bubble',
  rest: 'campfire',
  fight: 'crossed-swords',
  attack: 'broadsword',
  stance: 'fist',
  heal: 'health-potion',
  item: 'swap-bag',
  continue: 'boot-prints',
};

/** The light behind each hero of a party, in order. */
export const SPOTLIGHTS = ['#8f3727', '#1d6f6e', '#5b3f9e', '#2f4f9a'];
