import {
  beginGesture,
  cancelGesture,
  checkItems,
  commentsOf,
  endGesture,
  isError,
  itemIn,
  listOf,
  parentIdOf,
  parseItem,
  rebased,
  readSourceText,
  recordEdit,
  redo,
  sameData,
  sealStep,
  startHistory,
  startsWith,
  undo,
  updateGesture,
  withItems,
  withValueAt,
  type SourceReading,
  type ContentModel,
  type Draft,
  type History,
  type Item,
  type ItemRef,
  type ItemValue,
  type Path,
} from '#shared/content/editing';
import type { Diagnostic } from '#shared/content/diagnostics';
import { messageOf } from '#shared/kernel';
import type { OpenedItem, Origin } from '#shared/protocol';
import type { Tally } from '#shared/simulation';
import { host } from '#renderer/transport';
import { attempt, toast } from '#renderer/ui';
import type { FormStyle } from './form-style';
import { Pace } from './pace';
import type { KindLooks } from '../kinds';

/** One drag or stroke: one undo step, however often it is updated. */
export interface Gesture<Value> {
  /** The value before the gesture. */
  readonly start: Value;
  /** False once it has ended, for example by an undo. Its methods then do nothing. */
  readonly active: boolean;
  update(value: Value): void;
  commit(): void;
  cancel(): void;
}

interface ValidDraft {
  item: Item;
  content: unknown;
}

/** Another window changed the item while this one had unsaved edits of its own. */
interface Conflict {
  theirs: Draft;
  isSaved: boolean;
  /** Until the user chooses, this window's edits are kept as the draft of a copy with this id. */
  copyId: string;
}

/** One open item: its undo history, its diagnostics, and its draft stored by the host. */
export class EditorSession<Value extends ItemValue = ItemValue> {
  /** The current content, without this draft. */
  content: unknown;
  origin: Origin;
  /** The value as of the latest pause. */
  settled: Value;
  /** The balance panel's latest results. Null until it has any. */
  tally = $state.raw<Tally | null>(null);
  /** Why the host could not keep the latest draft. */
  draftFailure = $state<string | null>(null);

  conflict = $state.raw<Conflict | null>(null);
  /** The library has neither the item nor a draft of it any more. */
  isDeleted = $state(false);

  #history: History<Draft<Value>>;
  #saved: Value | null;
  #savedText: string | undefined;
  #kept: Draft<Value> | null;
  #relatives: Pick<OpenedItem, 'parent' | 'original'>;
  #lastValid: ValidDraft | null = null;
  #saves = 0;
  /** The library holds this window's latest save, perhaps with defaults added by the host. */
  #hasJustSaved = false;
  /** The value has edits that were made in this window. */
  #hasOwnEdits = false;
  #pace = new Pace({ settle: () => this.settle(), keep: () => this.#keepDraft() });
  #revealers: ((path: Path) => void)[] = [];

  /** The source tab's text, while it cannot be parsed. */
  readonly unreadSource: string | undefined = $derived.by(() => this.#history.present.source);

  /** What the item inherits from, if it has `extends`. */
  readonly parent: ItemValue | undefined = $derived.by(() => {
    const id = parentIdOf(this.value);
    return id === null ? undefined : itemIn(this.#parents, this.ref.kind, id);
  });

  /** The content in which a parent is found. The item's own id stands for the original. */
  readonly #parents: unknown = $derived.by(() => {
    const { kind, id } = this.ref;
    const { parent, original } = this.#relatives;
    const known = [original, parent].flatMap((value) => (value ? { kind, value } : []));
    const content = withItems(this.content, known) as object;
    if (this.origin !== 'own') return content;
    return { ...content, [kind]: listOf(content, kind).filter((each) => each.id !== id) };
  });

  readonly diagnostics: Diagnostic[] = $derived.by(() => {
    const item = { kind: this.ref.kind, value: this.settled };
    const [diagnostics = []] = checkItems(this.model, this.content, [item]);
    return diagnostics.some(isError)
      ? diagnostics
      : [...diagnostics, ...this.advise(this.settled, this.content)];
  });

  /** The parsed draft, and the current content with it merged in. Null while it has errors. */
  readonly valid: ValidDraft | null = $derived.by(() => {
    if (this.unreadSource !== undefined || this.diagnostics.some(isError)) return null;
    const { item } = parseItem(this.model, { kind: this.ref.kind, value: this.settled });
    return item && { item, content: withItems(this.content, [item]) };
  });

  /** `valid`, or its last value while the draft has errors. Previews show this. */
  get lastValid(): ValidDraft | null {
    return (this.#lastValid = this.valid ?? this.#lastValid);
  }

  constructor(
    readonly ref: ItemRef,
    readonly model: ContentModel,
    readonly style: FormStyle & { kinds: KindLooks },
    opened: OpenedItem & { first: Draft },
    content: unknown,
    private readonly advise: (value: ItemValue, content: unknown) => Diagnostic[],
  ) {
    const first = opened.first as Draft<Value>;
    this.content = $state.raw(content);
    this.origin = $state(opened.origin);
    this.settled = $state.raw(first.value);
    this.#history = $state.raw(startHistory(first));
    this.#saved = $state.raw(opened.saved as Value | null);
    this.#kept = opened.draft && first;
    this.#pace.settled(first.value);
    this.#relatives = $state.raw(opened);
    this.#savedText = $state(opened.text);
    const { isDraftStale, saved, text } = opened;
    if (isDraftStale && saved && this.unsaved) this.#beginConflict({ value: saved, text }, true);
  }

  /** Never mutate it: hand `edit` a copy. It has the right shape, but may have errors. */
  get value(): Value {
    return this.#history.present.value;
  }

  /** The YAML that was last written for the item, if it has comments. */
  get text(): string | undefined {
    return this.#history.present.text;
  }

  get unsaved(): boolean {
    if (this.unreadSource !== undefined || !sameData(this.value, this.#saved)) return true;
    const [now, then] = [this.text, this.#savedText];
    return now !== then && !sameData(commentsOf(now), commentsOf(then));
  }

  get undoLabel(): string | null {
    return this.#history.gesture?.token.label ?? this.#history.past?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.#history.future?.label ?? null;
  }

  /** `label` follows "Undo". Successive edits with one `mergeKey` are one step, until `seal`. */
  edit(label: string, value: Value, mergeKey?: string): void {
    this.#advance(recordEdit(this.#history, label, { value, text: this.text }, mergeKey));
  }

  /** Replaces one value inside the item. `undefined` removes it. */
  set(path: Path, value: unknown, { label = 'change', merge = false } = {}): void {
    const mergeKey = merge ? JSON.stringify(path) : undefined;
    this.edit(label, withValueAt(this.value, path, value), mergeKey);
  }

  seal(): void {
    this.#history = sealStep(this.#history);
  }

  gesture(label: string): Gesture<Value> {
    const token = { label };
    const isActive = (): boolean => this.#history.gesture?.token === token;
    this.#advance(beginGesture(this.#history, token));
    return {
      start: this.value,
      get active() {
        return isActive();
      },
      update: (value) =>
        this.#advance(updateGesture(this.#history, token, { value, text: this.text })),
      commit: () => this.#advance(endGesture(this.#history, token)),
      cancel: () => this.#advance(cancelGesture(this.#history, token)),
    };
  }

  readSource(text: string): SourceReading {
    return readSourceText(this.model, this.#parents, this.ref, text);
  }

  editSource(text: string): void {
    const value = this.readSource(text).value as Value | null;
    const draft = value
      ? { value, text: commentsOf(text).length > 0 ? text : undefined }
      : { value: this.value, text: this.text, source: text };
    this.#advance(recordEdit(this.#history, 'typing', draft, 'source'));
  }

  undo(): void {
    this.#advance(undo(this.#history));
  }

  redo(): void {
    this.#advance(redo(this.#history));
  }

  /** Goes back to what is in the library, as a step that can be undone. */
  revert(): void {
    const saved = this.#saved && { value: this.#saved, text: this.#savedText };
    if (saved) this.#advance(recordEdit(this.#history, 'discarding the changes', saved));
  }

  /** The diagnostics at or below a place. */
  diagnosticsAt(path: Path): Diagnostic[] {
    return this.diagnostics.filter((diagnostic) => startsWith(diagnostic.path, path));
  }

  /** Calls `show` when a problem is clicked, until the returned function is called. */
  onReveal(show: (path: Path) => void): () => void {
    this.#revealers.push(show);
    return () => void (this.#revealers = this.#revealers.filter((other) => other !== show));
  }

  reveal(path: Path): void {
    for (const show of this.#revealers) show(path);
  }

  /** Brings `settled` and `diagnostics` up to date now. */
  settle(): void {
    this.#pace.settled(this.value);
    this.settled = this.value;
  }

  /** Resolves to whether it is in the library. If not, the user has been told why. */
  async save(): Promise<boolean> {
    const { value, text = '' } = this;
    this.seal();
    this.#saves += 1;
    const done = await attempt('save', () =>
      host.call('library.save', { ...this.ref, value, text }),
    );
    this.#saves -= 1;
    if (done === undefined) return false;
    [this.#saved, this.#kept, this.draftFailure] = [value, null, null];
    this.#savedText = text;
    [this.#hasJustSaved, this.isDeleted] = [true, false];
    this.#keepDraft();
    await this.refresh();
    return true;
  }

  /** Catches up with what was edited, saved, deleted or discarded in another window. */
  async refresh(): Promise<void> {
    const before = this.#history;
    const opened = await attempt('read the library', () => host.call('library.open', this.ref));
    if (!opened || this.#saves > 0) return;
    const { saved, text, origin, isDraftStale } = opened;
    // A stale draft is this window's own, which is weighed against the saved item below.
    const draft = isDraftStale && saved ? null : opened.draft;
    this.#follow(opened);
    // Calls are answered in order, so the host has had every draft that was sent before.
    const isCurrent = before === this.#history && !before.gesture && !this.draftFailure;
    const isSaved = !this.#hasJustSaved && saved !== null && !sameData(saved, this.#saved);
    const isDrafted =
      isCurrent && draft !== null && !sameData(draft, JSON.parse(JSON.stringify(this.#kept)));
    const wasUnsaved = this.unsaved;
    [this.origin, this.#saved, this.#hasJustSaved] = [origin, saved as Value | null, false];
    this.#savedText = text;

    const theirs = (isDrafted ? draft : saved && { value: saved, text }) as Draft<Value> | null;
    if (this.conflict) {
      if (draft ?? theirs)
        this.conflict = { ...this.conflict, theirs: draft ?? theirs!, isSaved: !draft };
      return;
    }
    if (isCurrent) this.isDeleted = !draft && !saved;
    if (isCurrent && !draft) this.#kept = null;
    if (!theirs) return;
    const differs = isDrafted ? !sameData(theirs, this.#history.present) : this.unsaved;
    const isOwn = this.#hasOwnEdits || isDraftStale;
    if (differs && wasUnsaved && isOwn && (isSaved || isDrafted || isDraftStale)) {
      this.#beginConflict(theirs, !isDrafted);
    } else if (isDrafted || (isCurrent && !draft)) {
      if (differs && wasUnsaved && !draft) {
        toast('Another window replaced or discarded the draft. Undo brings it back.');
      }
      this.#adopt(theirs);
    }
  }

  /** The version that is not chosen stays one undo away. With `both`, this window's stays as a copy. */
  resolveConflict(choice: 'mine' | 'theirs' | 'both'): void {
    if (!this.conflict) return;
    const [{ theirs, copyId }, mine] = [this.conflict, this.#history.present];
    const commented = { ...mine, text: mine.text ?? theirs.text };
    this.conflict = null;
    this.#adopt(theirs as Draft<Value>);
    if (choice === 'mine')
      this.#advance(recordEdit(this.#history, 'keeping this version', commented));
    if (choice === 'both') return toast('Your version is a copy among the unfinished drafts.');
    const copy = { ...this.ref, id: copyId, draft: null };
    void attempt('clear the copy away', () => host.call('library.draft', copy));
  }

  /** Sends the draft again, after the host has lost it. */
  keepDraftAgain(): void {
    this.#kept = null;
    this.#keepDraft();
  }

  /** This window's edits move to the draft of a copy. */
  #beginConflict(theirs: Draft, isSaved: boolean): void {
    const copyId = `${this.ref.id.slice(0, 60)}-${host.newInputId().slice(-6).toLowerCase()}`;
    this.conflict = { theirs, isSaved, copyId };
    this.keepDraftAgain();
    if (!isSaved) return;
    const drop = () => host.call('library.draft', { ...this.ref, draft: null });
    void attempt('move the draft', drop);
  }

  /** Unsaved edits stay, and the rest follows a parent that has changed. */
  #follow(opened: OpenedItem): void {
    const [from, { present }] = [this.parent, this.#history];
    this.#relatives = opened;
    const value = rebased(present.value, from, this.parent);
    if (value === present.value || !this.unsaved) return;
    this.#saved &&= rebased(this.#saved, from, this.parent);
    this.#history = recordEdit(this.#history, 'the change to its parent', { ...present, value });
    this.#keepDraft();
    this.settle();
  }

  /** Adopts the host's version without sending it back. */
  #adopt(theirs: Draft<Value>): void {
    const label = 'the change from another window';
    const { present } = this.#history;
    // The same comments in other YAML are no step to undo.
    const isSame = sameData(commentsOf(theirs.text), commentsOf(present.text));
    const adopted =
      isSame && theirs.source === undefined && !this.unsaved
        ? { ...theirs, text: present.text }
        : theirs;
    this.#history = recordEdit(this.#history, label, adopted, label);
    this.#kept = this.unsaved ? this.#history.present : null;
    this.#hasOwnEdits = false;
    this.settle();
  }

  #advance(history: History<Draft<Value>>): void {
    if (history === this.#history) return;
    if (history.present !== this.#history.present) this.#hasOwnEdits = true;
    this.#history = history;
    if (history.gesture) this.#pace.hold();
    else this.#pace.edited(this.#kept !== null);
  }

  /** Sent in order, so the latest edit is the one that stays. */
  #keepDraft(): void {
    const draft = this.unsaved ? this.#history.present : null;
    if (draft === this.#kept) return;
    [this.#kept, this.isDeleted] = [draft, false];
    const id = this.conflict?.copyId ?? this.ref.id;
    const name = `${this.value.name} (copy)`;
    const sent = draft && this.conflict ? { ...draft, value: { ...draft.value, id, name } } : draft;
    host.call('library.draft', { ...this.ref, id, draft: sent }).then(
      () => (this.draftFailure = null),
      (error: unknown) => (this.draftFailure = messageOf(error)),
    );
  }
}
