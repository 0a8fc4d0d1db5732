import { battleModule, indexContent, type Campaign, type ContentIndex } from '#shared/games/battle';
import {
  afterInput,
  campaignModule,
  campaignBattles,
  nextBattle,
  PARTY,
  type CampaignInput,
  type CampaignState,
  type CampaignTypes,
  type NumberedBattle,
} from '#shared/games/battle/campaign';
import type { MatchUpdate, OpenedMatch, PlayResult } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt, confirmReopening, navigate, toast } from '#renderer/ui';

type Update = MatchUpdate<CampaignTypes>;

/** One open campaign, over the content that it began with. */
export class CampaignSession {
  readonly id: string;
  readonly name: string;
  readonly lookup: ContentIndex;
  readonly campaign: Campaign;
  readonly legs: NumberedBattle[];
  #latest: Update;
  /** An input names things by their place, so the next must wait for its answer. */
  #isBusy = false;

  static async open(id: string): Promise<CampaignSession> {
    const opened = await host.call('matches.open', { id });
    if (opened.header.game !== campaignModule.id) throw new Error('It is not a campaign.');
    return new CampaignSession(opened as OpenedMatch<CampaignTypes>);
  }

  private constructor({ summary, content, update }: OpenedMatch<CampaignTypes>) {
    this.id = summary.id;
    this.name = summary.name;
    this.lookup = indexContent(battleModule.contentSchema.parse(content));
    this.campaign = this.lookup.campaigns.get(update.view.campaign);
    this.legs = campaignBattles(this.lookup, this.campaign);
    this.#latest = $state.raw(update);
  }

  get state(): CampaignState {
    return this.#latest.view;
  }

  get next(): NumberedBattle {
    return nextBattle(this.lookup, this.state);
  }

  get whyNotUndo(): string | null {
    return 'reason' in this.#latest.undo ? 'Nothing has been done in this camp yet.' : null;
  }

  whyNot(input: CampaignInput): string | null {
    const after = afterInput(this.lookup, this.state, input);
    return 'reason' in after ? after.reason : null;
  }

  /** Resolves to whether it was done. If not, the player has been told why. */
  send(input: CampaignInput): Promise<boolean> {
    return this.#ask(() => host.call('matches.play', { ...this.#envelope(), input }));
  }

  async undo(): Promise<boolean> {
    if (this.#latest.outcome && !(await confirmReopening())) return false;
    return this.#ask(() => host.call('matches.undo', this.#envelope()));
  }

  async embark(): Promise<void> {
    const battle = await attempt('begin the battle', () =>
      host.call('campaigns.embark', { id: this.id }),
    );
    if (battle) navigate({ screen: 'fight', matchId: battle.id });
  }

  /** Keeps in step with other windows until the returned function is called. */
  follow(): () => void {
    const stopNotices = host.onNotice((notice) => {
      if (notice.type === 'match' && notice.update.id === this.id) this.#receive(notice.update);
    });
    const stopConnection = host.onConnection(async (connected) => {
      if (!connected) return;
      const opened = await attempt('read the campaign', () =>
        host.call('matches.open', { id: this.id }),
      );
      if (opened) this.#receive(opened.update);
    });
    return () => {
      stopNotices();
      stopConnection();
    };
  }

  #envelope(): { id: string; seat: string; inputId: string } {
    return { id: this.id, seat: PARTY, inputId: host.newInputId() };
  }

  async #ask(call: () => Promise<PlayResult>): Promise<boolean> {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    const result = await attempt('do that', call);
    this.#isBusy = false;
    if (result?.accepted) this.#receive(result.update);
    else if (result) toast(result.reason, 'warning');
    return result?.accepted ?? false;
  }

  #receive(update: MatchUpdate): void {
    if (update.length > this.#latest.length) this.#latest = update as Update;
  }
}
