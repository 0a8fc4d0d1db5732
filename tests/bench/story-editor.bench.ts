// The story editor in the real window, at the limit of events and with the story that ships.
import { median } from 'd3-array';
import { LIMITS } from '#shared/games/adventure';
import { watchFrames } from './timing';
import { withWindow } from './with-host';

const KEYS = 21;
const WATCH_MS = 2000;

/** Copies of the story, reached from its start, and then a corridor up to the limit. */
function enlarged(story) {
  const copies = Array.from({ length: Math.floor(LIMITS.events / story.events.length) }, (_, at) =>
    story.events.map((event) => {
      const renamed = (key, value) => (key === 'to' && at > 0 ? `${value}-${at}` : value);
      return {
        ...JSON.parse(JSON.stringify(event), renamed),
        id: renamed('to', event.id),
        at: undefined,
      };
    }),
  );
  const events = copies.flat();
  const way = (to) => ({ text: 'On', result: { to } });
  const start = events.find(({ id }) => id === story.start);
  start.choices.push(...copies.slice(1).map((_, at) => way(`${story.start}-${at + 1}`)));
  start.choices.push(way(`hall-${events.length}`));
  for (let at = events.length; at < LIMITS.events; at++) {
    const next = at + 1 < LIMITS.events ? `hall-${at + 1}` : story.start;
    events.push({ id: `hall-${at}`, name: `Hall ${at}`, image: 'beach', choices: [way(next)] });
  }
  return { ...story, id: 'long', name: 'Long', events };
}

/** In the page: the milliseconds from each typed letter to its frame, at a typist's pace. */
async function timeTyping(keys) {
  const times = [];
  for (let key = 0; key < keys; key++) {
    const began = performance.now() + 100;
    await new Promise((due) => setTimeout(due, 100));
    document.execCommand('insertText', false, 'a');
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    times.push(performance.now() - began);
  }
  return times;
}

/** In the page: drags from a point in a slow circle, a step in every frame. */
async function drag([duration, x, y]) {
  const send = (target, type, angle) => {
    const [clientX, clientY] = [x + 150 * Math.sin(angle), y + 150 * (Math.cos(angle) - 1)];
    target.dispatchEvent(new MouseEvent(type, { bubbles: true, view: window, clientX, clientY }));
  };
  send(document.elementFromPoint(x, y), 'mousedown', 0);
  for (const began = performance.now(); performance.now() - began < duration;) {
    send(window, 'mousemove', (performance.now() - began) / 300);
    await new Promise(requestAnimationFrame);
  }
  send(window, 'mouseup', 0);
}

export const measure = () =>
  withWindow(async (app) => {
    const { page } = app;
    const game = 'adventure';
    const [story] = (await app.call('content.get', { game })).content.stories;
    const long = enlarged(story);
    await app.call('library.save', { game, kind: 'stories', id: long.id, value: long });
    const graph = page.getByRole('region', { name: 'Events', exact: true });
    const start = graph.locator(`[data-id="${story.start}"]`);
    const typingIn = async ({ id, name }) => {
      await page.evaluate((to) => (location.hash = to), `#/edit/${game}/stories/${id}`);
      await page.getByRole('heading', { name, exact: true }).waitFor();
      await start.dblclick();
      await page.getByRole('textbox', { name: 'Event name' }).focus();
      return median(await page.evaluate(timeTyping, KEYS));
    };
    const [short, full] = [await typingIn(story), await typingIn(long)];
    const idle = await page.evaluate(watchFrames, WATCH_MS);
    const rateWhile = async (name, ...work) => {
      const [{ rate }] = await Promise.all([
        page.evaluate(watchFrames, WATCH_MS),
        page.evaluate(...work),
      ]);
      const detail = `${rate.toFixed(0)} and ${idle.rate.toFixed(0)} a second`;
      return {
        name: `Frame rate while ${name}, beside idle`,
        value: rate / idle.rate,
        unit: '×',
        atLeast: 0.9,
        detail,
      };
    };
    const rateFrom = (name, x, y) => rateWhile(name, drag, [WATCH_MS, x, y]);
    const [card, room] = [await start.boundingBox(), await graph.boundingBox()];
    return [
      {
        name: `A typed letter, ${LIMITS.events} events against ${story.events.length}`,
        value: full / short,
        unit: '×',
        detail: `${full.toFixed(0)} ms and ${short.toFixed(0)} ms`,
      },
      await rateWhile('typing', timeTyping, KEYS),
      await rateFrom('dragging an event', card.x + card.width / 2, card.y + card.height / 2),
      await rateFrom('panning', room.x + room.width / 2, room.y + 20),
    ];
  });
