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
import { MatchSession } from '#renderer/match';
import { host } from '#renderer/transport';
import { attempt, navigate } from '#renderer/ui';

/** One open campaign, over the content that it began with. */
export class CampaignSession {
  readonly lookup: ContentIndex;
  readonly campaign: Campaign;
  readonly legs: NumberedBattle[];

  static async open(id: string): Promise<CampaignSession> {
    return new CampaignSession(await MatchSession.open<CampaignTypes>(id, campaignModule.id));
  }

  private constructor(readonly match: MatchSession<CampaignTypes>) {
    this.lookup = indexContent(battleModule.contentSchema.parse(match.content));
    this.campaign = this.lookup.campaigns.get(match.view.campaign);
    this.legs = campaignBattles(this.lookup, this.campaign);
  }

  get state(): CampaignState {
    return this.match.view;
  }

  get next(): NumberedBattle {
    return nextBattle(this.lookup, this.state);
  }

  get whyNotUndo(): string | null {
    return this.match.whyNotUndo ? 'Nothing has been done in this camp yet.' : null;
  }

  whyNot(input: CampaignInput): string | null {
    const after = afterInput(this.lookup, this.state, input);
    return 'reason' in after ? after.reason : null;
  }

  /** Resolves to whether it was accepted. Inputs name items by position, so they go one at a time. */
  async send(input: CampaignInput): Promise<boolean> {
    return !this.match.busy && this.match.play(PARTY, input);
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
