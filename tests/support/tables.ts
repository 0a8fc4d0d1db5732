import { randomUUID } from 'node:crypto';
import { DEVICE_PARAMETER, type MatchUpdate, type Visit } from '#shared/protocol';
import { SocketClient } from './socket-client';

/** A guest's device, which keeps its key from one connection to the next. */
export class Device {
  client!: SocketClient;
  private readonly key = randomUUID();

  static async at(origin: string, number?: number, name = 'Ana'): Promise<Device> {
    const device = await new Device().connect(origin);
    if (number === undefined) return device;
    const result = await device.client.call('guest.join', { number, name });
    if (!result.joined) throw new Error(result.reason);
    return device;
  }

  async connect(origin: string): Promise<this> {
    this.client = await SocketClient.connect(`${origin}/?${DEVICE_PARAMETER}=${this.key}`);
    return this;
  }

  async disconnect(): Promise<void> {
    this.client.socket.close();
    await this.client.closed;
  }

  call: SocketClient['call'] = (method, params) => this.client.call(method, params);

  async sit(...seats: string[]): Promise<this> {
    for (const seat of seats) await this.call('guest.sit', { seat });
    return this;
  }

  visit(): Promise<Visit> {
    return this.call('guest.get', {});
  }

  async look(id: string): Promise<MatchUpdate> {
    return (await this.call('matches.open', { id })).update;
  }
}

/** Plays an input that must be accepted. */
export async function play(caller, id: string, seat: string, input: unknown): Promise<MatchUpdate> {
  const result = await caller.call('matches.play', { id, seat, input, inputId: randomUUID() });
  if (!result.accepted) throw new Error(result.reason);
  return result.update;
}
