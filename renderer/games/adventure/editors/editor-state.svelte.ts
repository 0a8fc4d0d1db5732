import type { Path } from '#shared/content/editing';
import { flagUses, indexOfEvent, placeEvents } from '#shared/games/adventure/editing';
import type { EventEdit } from '#shared/games/adventure/editing';
import type { AdventureContent, Story } from '#shared/games/adventure';
import type { EditorSession } from '#renderer/workshop/session/session.svelte';
import { arrangedPlaces, placesOf } from './nodes';

export type Page = 'story' | 'event' | 'flags';

/** The last selection of each session, restored when the editor reopens after a playtest. */
const lastSelection = new WeakMap<object, string[]>();

/** State shared by the story editor's parts: the draft, the selection and the open page. */
export class StoryEditorState {
  page = $state<Page>('event');
  /** The chart has the inspector's room too. */
  isChartAlone = $state(false);
  /** Counts the requests to bring the selection into view. */
  focusRequests = $state(0);

  #chosen = $state.raw<string[]>([]);

  constructor(readonly session: EditorSession<Story>) {
    this.#chosen = lastSelection.get(session) ?? [];
  }

  get story(): Story {
    return this.session.value;
  }

  get content(): AdventureContent {
    return this.session.content as AdventureContent;
  }

  // Filtered, because an undo can remove selected events.
  readonly selected = $derived(this.#chosen.filter((id) => indexOfEvent(this.story, id) >= 0));
  readonly only = $derived(this.selected.length === 1 ? this.selected[0] : undefined);
  readonly places = $derived(placesOf(this.story));
  readonly flags = $derived.by(() => flagUses(this.session.settled));

  /** Changing the selection starts a new undo step. */
  pick(ids: string[]): void {
    this.session.seal();
    lastSelection.set(this.session, (this.#chosen = ids));
    if (ids.length > 0) this.page = 'event';
  }

  goTo(id: string): void {
    this.pick([id]);
    this.focusRequests += 1;
  }

  reveal([key, index]: Path): void {
    this.isChartAlone = false;
    const event = key === 'events' ? this.story.events[Number(index)] : undefined;
    if (event) this.goTo(event.id);
    else this.page = 'story';
  }

  /**
   * Stores the events' positions first, because a changed link would alter the automatic layout.
   */
  edit(label: string, change: (story: Story) => Story, key?: string): void {
    this.session.edit(label, change(placeEvents(this.story, this.places)), key);
  }

  editEvent(label: string, change: (story: Story) => EventEdit): void {
    const { story, id } = change(placeEvents(this.story, this.places));
    this.session.edit(label, story);
    this.goTo(id);
  }

  arrange(): void {
    this.session.edit('arranging the events', placeEvents(this.story, arrangedPlaces(this.story)));
  }
}
