// A guest's browser may be old. The build narrows this import to what the browserslist calls for.
import 'core-js/stable';
import { advise, battleBots, createBattle, type Advice, type Battle } from '#shared/games/battle';
import { Random } from '#shared/kernel';
import type { Question } from './expert.svelte';

let battle: Battle;

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  const { content, view, seat, seed, isHint } = data;
  if (content) battle = createBattle(content);
  const random = new Random(seed);
  const advice: Advice = isHint
    ? advise(battle, view, seat, random)
    : { input: battleBots.expert(battle).choose(view, seat, random), why: '' };
  postMessage(advice);
});
