import type {
  ResolvedAction,
  Effect,
  Element,
  Figure,
  ScenarioStatus,
} from '#shared/games/companion';

interface Look {
  icon: string;
  /** Background colour; must contrast with the cream icon. */
  colour: string;
}

export const EFFECT_LOOKS: Record<Effect, Look> = {
  poison: { icon: 'poison-bottle', colour: '#4c7a2a' },
  wound: { icon: 'bleeding-wound', colour: '#b5481a' },
  immobilize: { icon: 'nailed-foot', colour: '#93302c' },
  disarm: { icon: 'drop-weapon', colour: '#55666f' },
  stun: { icon: 'knocked-out-stars', colour: '#34549c' },
  muddle: { icon: 'misdirection', colour: '#7a5a3c' },
  invisible: { icon: 'invisible', colour: '#2a2a33' },
  strengthen: { icon: 'biceps', colour: '#22759c' },
  regenerate: { icon: 'heart-plus', colour: '#a8327a' },
  ward: { icon: 'magic-shield', colour: '#8a4fa8' },
  brittle: { icon: 'cracked-glass', colour: '#1f7a80' },
  bane: { icon: 'death-skull', colour: '#1c1c22' },
  impair: { icon: 'broken-shield', colour: '#a33a3a' },
  bless: { icon: 'angel-wings', colour: '#94701a' },
  curse: { icon: 'cursed-star', colour: '#6d3594' },
};

export const ELEMENT_LOOKS: Record<Element, Look> = {
  fire: { icon: 'flame', colour: '#d0451b' },
  ice: { icon: 'snowflake-2', colour: '#2488b8' },
  air: { icon: 'whirlwind', colour: '#6f8290' },
  earth: { icon: 'three-leaves', colour: '#55852a' },
  light: { icon: 'sun', colour: '#bd8a0c' },
  dark: { icon: 'moon', colour: '#4a3d8f' },
};

export const ACTION_ICONS: Record<ResolvedAction['action'], string> = {
  move: 'walking-boot',
  attack: 'broadsword',
  heal: 'health-normal',
  damage: 'pierced-body',
  apply: 'spiral-bloom',
  shield: 'shield',
  retaliate: 'shield-reflect',
  push: 'push',
  pull: 'pull',
  infuse: 'magic-swirl',
  summon: 'magic-portal',
  other: 'scroll-unfurled',
};

const RANK_COLOURS = { normal: '#66707f', elite: '#b98a1c', boss: '#a8402a' } as const;

export function colourOf(figure: Figure): string {
  if (figure.kind === 'monster') return RANK_COLOURS[figure.rank];
  if (figure.kind === 'objective' && !figure.escort) return '#7a5a3c';
  return figure.kind !== 'character' ? '#3f8467' : '#2b7f92';
}

export const STATUS_NAMES: Record<ScenarioStatus, string> = {
  open: 'Open',
  waiting: 'Not yet unlocked',
  won: 'Won',
  blocked: 'Blocked',
  locked: 'Locked',
};

/** An imported scenario or item has its printed number at the end of its id. 0 if it has none. */
export function numberOf({ id }: { id: string }): number {
  return Number(/\d*$/.exec(id));
}
