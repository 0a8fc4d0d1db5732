import { flagsRead, passagesOf, type Story } from '..';

/** The ids of the events that set a flag, and of those that ask about it. */
export interface FlagUse {
  flag: string;
  setBy: string[];
  readBy: string[];
}

/** Sorted by flag name. */
export function flagUses({ events }: Story): FlagUse[] {
  const uses = new Map<string, FlagUse>();
  const note = (flag: string, side: 'setBy' | 'readBy', id: string): void => {
    const use = uses.get(flag) ?? { flag, setBy: [], readBy: [] };
    if (!use[side].includes(id)) use[side].push(id);
    uses.set(flag, use);
  };
  for (const event of events) {
    const set = passagesOf(event).flatMap(({ passage }) => passage.sets);
    for (const flag of set) note(flag, 'setBy', event.id);
    for (const { flag } of flagsRead(event)) note(flag, 'readBy', event.id);
  }
  return [...uses.values()].sort((a, b) => a.flag.localeCompare(b.flag));
}
