import { randomUUID } from 'node:crypto';
import { findModule } from '#electron/host/catalog';
import { createBattle, quickBattle, type BattleContent } from '#shared/games/battle';
import { Random, type Game } from '#shared/kernel';
import type { MatchUpdate, Method, Params, Results } from '#shared/protocol';

/** Anything that reaches a host: directly, by socket or through a window. */
export interface Caller {
  call<M extends Method>(method: M, params: Params<M>): Promise<Results[M]>;
}

/** A Quick battle played through the contract with seeded legal moves, knowing only views. */
export class Fight {
  private readonly random = new Random(1);

  private constructor(
    public caller: Caller,
    private readonly game: Game,
    public update: MatchUpdate,
  ) {}

  static async start(
    caller: Caller,
    options: Partial<Params<'matches.create'>> = {},
  ): Promise<Fight> {
    const { content } = await caller.call('content.get', { game: 'battle' });
    const game = createBattle(content as BattleContent);
    const request = { game: 'battle', name: 'Trial', setup: quickBattle(game.lookup), seed: 1 };
    const { id } = await caller.call('matches.create', { ...request, ...options });
    return new Fight(caller, game, (await caller.call('matches.open', { id })).update);
  }

  /** Goes on with a stored match, of whatever game. */
  static async open(caller: Caller, id: string): Promise<Fight> {
    const { header, content, update } = await caller.call('matches.open', { id });
    return new Fight(caller, findModule(header.game).create(content), update);
  }

  get id(): string {
    return this.update.id;
  }

  /** A legal request that has not been sent. */
  nextMove(): Params<'matches.play'> {
    const seat = this.update.prompts[0]?.seat;
    if (!seat) throw new Error('The fight is over.');
    const state = this.game.imagine(this.update.view, this.random);
    const input = this.game.randomInput(state, seat, this.random);
    return { id: this.id, seat, input, inputId: randomUUID() };
  }

  async play(moves = 1): Promise<MatchUpdate> {
    for (let played = 0; played < moves && !this.update.outcome; played++) {
      const result = await this.caller.call('matches.play', this.nextMove());
      if (!result.accepted) throw new Error(result.reason);
      this.update = result.update;
    }
    return this.update;
  }

  /** Where the host says that the fight stands. */
  async stored(): Promise<MatchUpdate> {
    return (await this.caller.call('matches.open', { id: this.id })).update;
  }
}
