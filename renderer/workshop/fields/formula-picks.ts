import type { FormulaPick } from '../session/form-style';

const BLANK = /\{(\d)\}/g;

export type Answers = readonly (string | number)[];

/** What the blanks of a pick hold at first. */
export function firstAnswers({ blanks }: FormulaPick): Answers {
  return blanks.map(({ options, first }) => first ?? options?.[0]?.value ?? 1);
}

export function fillPick({ formula }: FormulaPick, answers: Answers): string {
  return formula.replace(BLANK, (_, index) => String(answers[Number(index)]));
}

/** The answers that would give this very formula, or null if the pick cannot give it. */
export function answersIn(pick: FormulaPick, text: string): Answers | null {
  const pattern = pick.formula.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(BLANK, "([^'(),]+?)");
  const match = new RegExp(`^${pattern}$`).exec(text.trim());
  if (!match) return null;
  const order = [...pick.formula.matchAll(BLANK)].map(([, index]) => Number(index));
  const answers = pick.blanks.map(({ options }, index) => {
    const given = match[order.indexOf(index) + 1] ?? '';
    if (options) return options.find(({ value }) => value === given)?.value;
    return /^-?\d+$/.test(given) ? Number(given) : undefined;
  });
  const isWhole = answers.every((answer) => answer !== undefined);
  return isWhole && fillPick(pick, answers) === text.trim() ? answers : null;
}
