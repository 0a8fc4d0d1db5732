export interface Question {
  title: string;
  body: string;
  /** The verb on the button that says yes. */
  action: string;
  /** By default the action is shown as one that destroys something. */
  tone?: 'danger' | 'primary';
}

interface OpenQuestion extends Question {
  answer: (yes: boolean) => void;
}

let open = $state.raw<OpenQuestion | null>(null);

export function openQuestion(): OpenQuestion | null {
  return open;
}

/** Asks before something that cannot be taken back. */
export function confirm(question: Question): Promise<boolean> {
  open?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      open = null;
      resolve(yes);
    };
    open = { ...question, answer };
  });
}

/** Asks before an undo that would reopen a finished game. */
export function confirmReopening(): Promise<boolean> {
  return confirm({
    title: 'Take back the result?',
    body: 'This undoes the last move, which decided it. The result is removed, and play goes on from there.',
    action: 'Take it back',
  });
}
