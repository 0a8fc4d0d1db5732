import { adventureModel } from '#shared/games/adventure/editing/model';
import { adventureSimulator } from '#shared/games/adventure';
import { histogramOf, medianOf, rowsOf } from '#shared/simulation';
import {
  recordAgainst,
  SUCCESS_AIMS,
  unreachedEvents,
} from '#shared/games/adventure/simulation/spec';
import { playRuns } from '#shared/simulation/study';
import { shippedContent } from '#tests/support/content';

/** The targets are stated over this many runs, so `--runs` can only add to them. */
const LEAST_RUNS = 2000;

export function measure({ runs }) {
  const content = shippedContent(adventureModel);
  const [story] = content.stories;
  const count = Math.max(runs, LEAST_RUNS);
  const [tactical, unchilled, random] = ['tactical', 'unchilled', 'random'].map((bot) =>
    playRuns(adventureSimulator.prepare(content, { bot }), { seed: 1, first: 0, count }),
  );
  const [chilled, warm] = [tactical, unchilled].map(
    (tally) => recordAgainst(tally, 'hydra').rate * 100,
  );
  const success = (bot, tally) => ({
    name: `Success of the ${bot} bot`,
    value: (tally.wins / count) * 100,
    unit: '%',
    atLeast: SUCCESS_AIMS[bot][0] * 100,
    atMost: SUCCESS_AIMS[bot][1] * 100,
  });
  const missed = unreachedEvents(story, tactical, random);
  const endings = ['success', 'failure'].filter((ending) => tactical.outcomes[ending] > 0);
  const stalls = [tactical, unchilled, random].map(({ outcomes }) => outcomes.stalled);
  const median = (table) => medianOf(histogramOf(rowsOf(tactical, table)));
  const mean = (table) => [...rowsOf(tactical, table).values()].reduce((a, b) => a + b) / count;

  return [
    success('tactical', tactical),
    success('random', random),
    {
      name: 'Chill Touch against the Hydra',
      value: chilled - warm,
      unit: 'points',
      atLeast: 15,
      detail: `${chilled.toFixed(1)}% with, ${warm.toFixed(1)}% without`,
    },
    {
      name: 'Events reached',
      value: story.events.length - missed.length,
      unit: '',
      atLeast: story.events.length,
      detail: missed.join(', '),
    },
    { name: 'Endings reached', value: endings.length, unit: '', atLeast: 2 },
    { name: 'Runs cut off', value: stalls.reduce((a, b) => a + b), unit: '', atMost: 0 },
    { name: 'Events in a run, median', value: median('events seen'), unit: '' },
    { name: 'Fights in a run, median', value: median('fights'), unit: '' },
    { name: 'Actions in fights in a run, mean', value: mean('used'), unit: '' },
    { name: 'Words of story in a run, mean', value: mean('words'), unit: '' },
  ];
}
