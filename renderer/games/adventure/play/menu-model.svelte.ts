import type { AdventureInput, AdventureTypes, Option } from '#shared/games/adventure';
import type { MatchSession } from '#renderer/match';
import { OPTION_ICONS } from '../stage/looks';

/** One button of the menu. */
export interface MenuItem {
  key: string;
  icon: string;
  label: string;
  detail?: string;
  description?: string;
  /** Why it cannot be taken. */
  reason?: string | null;
  /** The party has made this choice before. */
  repeated?: boolean;
  /** The hero who would do it. */
  hero?: string | null;
  take: () => void;
}

/** Turns the view's options into buttons, and asks for a target where there is a choice of them. */
export class MenuModel {
  /** The option that is waiting for a target. It is dropped when the view changes. */
  #picked = $state.raw<Option | null>(null);

  constructor(private readonly session: MatchSession<AdventureTypes>) {}

  get aiming(): Option | null {
    return this.session.view.options.find((option) => option === this.#picked) ?? null;
  }

  get list(): MenuItem[] {
    const { aiming } = this;
    if (!aiming) return this.session.view.options.map((option) => this.#itemOf(option));
    const targets = aiming.targets.map(({ id, name, detail }) => ({
      ...{ key: `target ${id}`, icon: 'crosshair', label: name, detail },
      take: () => this.aimAt(id),
    }));
    const back = { key: 'back', icon: 'return-arrow', label: 'Back', take: () => this.cancel() };
    return [...targets, back];
  }

  /** Returns whether the creature was a valid target. */
  aimAt(id: string): boolean {
    const target = this.aiming?.targets.find((other) => other.id === id);
    if (target) this.send(target.input);
    return target !== undefined;
  }

  cancel(): void {
    this.#picked = null;
  }

  send(input: AdventureInput | null | undefined): void {
    const { view, busy } = this.session;
    if (input && view.seat !== null && !busy) void this.session.play(view.seat, input);
  }

  #itemOf(option: Option): MenuItem {
    const { key, kind, label, detail, description, reason, repeated, hero, input, targets } =
      option;
    const sole = !input && targets.length === 1 ? targets[0] : undefined;
    const only = input ?? sole?.input;
    const odds = sole && (kind === 'heal' ? `${sole.name}, ${sole.detail}` : sole.detail);
    return {
      ...{
        key: `${hero} ${key}`,
        icon: OPTION_ICONS[kind],
        label,
        reason,
        hero,
        repeated: repeated,
      },
      detail: [detail, odds].filter(Boolean).join(' · '),
      description,
      take: () => (only ? this.send(only) : (this.#picked = option)),
    };
  }
}
