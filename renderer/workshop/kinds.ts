export interface KindLook {
  one: string;
  many: string;
  icon: string;
  side: 'hero' | 'monster' | 'neutral';
  /** What one is for, in a few words. */
  purpose: string;
}

/** By kind, in the order in which the Workshop lists them. */
export type KindLooks = Record<string, KindLook>;

export type LookRow = [
  one: string,
  many: string,
  icon: string,
  side: KindLook['side'],
  purpose: string,
];

export const STYLE_LOOK: LookRow = [
  'Card style',
  'Card styles',
  'palette',
  'neutral',
  'How printed cards look',
];

export function looksFrom(rows: Record<string, LookRow>): KindLooks {
  const looks = Object.entries(rows).map(([kind, [one, many, icon, side, purpose]]) => {
    return [kind, { one, many, icon, side, purpose }] as const;
  });
  return Object.fromEntries(looks);
}

/** A library written by a later release may hold kinds that this one does not know. */
export function lookOf(looks: KindLooks, kind: string): KindLook {
  const known = Object.hasOwn(looks, kind) ? looks[kind] : undefined;
  return known ?? { one: kind, many: kind, icon: 'uncertainty', side: 'neutral', purpose: '' };
}
