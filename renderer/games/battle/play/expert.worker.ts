// A guest's browser may be old. The build narrows this import to what the browserslist calls for.
import 'core-js/stable';
import {
  advise,
  battleBots,
  createBattle,
  type Advice,
  type Battle,
  type BattleContent,
  type BattleView,
} from '#shared/games/battle';
import { Random, type Seat } from '#shared/kernel';

export interface Question {
  /** Only with a worker's first question. */
  content: BattleContent | null;
  view: BattleView;
  seat: Seat;
  seed: number;
  isHint: boolean;
}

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
