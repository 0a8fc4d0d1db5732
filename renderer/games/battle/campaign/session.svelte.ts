import { battleModule, indexContent, type Campaign, type ContentIndex } from '#shared/games/battle';
import {
  afterInput,
  campaignModule,
  campaignBattles,
  checkOwnHero,
  heroSeats,
  nextBattle,
  PARTY,
  type CampaignInput,
  type CampaignState,
  type CampaignTypes,
  type NumberedBattle,
} from '#shared/games/battle/campaign';
import type { Seat } from '#shared/kernel';
import { MatchSession } from '#renderer/match';
import { host } from '#renderer/transport';
import { attempt, navigate } from '#renderer/ui';

/** One open campaign, over the content that it began with. */
export class CampaignSession {
  readonly lookup: ContentIndex;
  readonly campaign: Campaign;
  readonly legs: NumberedBattle[];
  readonly #seats: Seat[];

  static async open(id: string): Promise<CampaignSession> {
    const match = await MatchSession.open<CampaignTypes>(id, campaignModule.id);
    if (!host.isGuest)
      await attempt('bring the guests to camp', () => host.call('campaigns.camp', { id }));
    return new CampaignSession(match);
  }

  private constructor(readonly match: MatchSession<CampaignTypes>) {
    const id = match.view.campaign;
    // A guest's content grows with each victory.
    this.lookup = $derived(indexContent(battleModule.contentSchema.parse(match.content)));
    this.campaign = $derived(this.lookup.campaigns.get(id));
    this.legs = $derived(campaignBattles(this.lookup, this.campaign));
    this.#seats = $derived(heroSeats(this.lookup, match.view));
  }

  /** The host's screens decide for the whole party; a guest's, for its own heroes. */
  get leads(): boolean {
    return this.match.holds(PARTY);
  }

  plays(hero: number): boolean {
    return this.leads || this.match.holds(this.#seats[hero] ?? PARTY);
  }

  /** The place in the party of the hero as whom a guest gives the input. */
  #actorOf(input: CampaignInput): number {
    const own = [...this.#seats.keys()].filter((hero) => this.plays(hero));
    return own.find((hero) => !checkOwnHero(this.state, hero, input)) ?? own[0] ?? -1;
  }

  get state(): CampaignState {
    return this.match.view;
  }

  get next(): NumberedBattle {
    return nextBattle(this.lookup, this.state);
  }

  get whyNotUndo(): string | null {
    if (!this.match.whyNotUndo) return null;
    const isShared = this.match.seats.length <= this.#seats.length;
    return isShared
      ? 'Only your own last step in this camp can be undone.'
      : 'Nothing has been done in this camp yet.';
  }

  whyNot(input: CampaignInput): string | null {
    const refusal = this.leads ? null : checkOwnHero(this.state, this.#actorOf(input), input);
    const after = refusal ?? afterInput(this.lookup, this.state, input);
    return 'reason' in after ? after.reason : null;
  }

  /** Resolves to whether it was accepted. Inputs name items by position, so they go one at a time. */
  async send(input: CampaignInput): Promise<boolean> {
    const seat = this.leads ? PARTY : this.#seats[this.#actorOf(input)];
    return !this.match.busy && this.match.play(seat ?? PARTY, input);
  }

  /** The props of a button that sends the input. */
  buttonFor(input: CampaignInput): { disabledReason: string | null; onclick: () => void } {
    return { disabledReason: this.whyNot(input), onclick: () => void this.send(input) };
  }

  async undo(): Promise<boolean> {
    return !this.match.busy && this.match.undo();
  }

  async embark(): Promise<void> {
    const battle = await attempt('begin the battle', () =>
      host.call('campaigns.embark', { id: this.match.id }),
    );
    if (battle) navigate({ screen: 'match', game: 'battle', matchId: battle.id });
  }
}
