import { parentPort } from 'node:worker_threads';
import { loadParts } from '#shared/games/catalog';
import { Random } from '#shared/kernel';
import type { BotQuestion } from './bot-thread';

const modules = (await loadParts('rules')).flat();

parentPort?.on('message', ({ game: id, content, setup, view, seat, position }: BotQuestion) => {
  const game = modules.find((module) => module.id === id)?.create(content);
  const bot = game?.seating?.botFor?.(setup, seat);
  if (!bot) throw new Error(`No bot plays ${seat} in ${id}.`);
  parentPort?.postMessage(bot.choose(view, seat, new Random(position)));
});
