const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 24;

export interface Progress {
  /** From 0 to 1. */
  share: number;
  note: string;
}

/** Draws a bar on standard error, if that is a terminal. The result takes it away again. */
export function showProgress(read: () => Progress): () => void {
  const { stderr } = process;
  if (!stderr.isTTY) return () => undefined;
  const write = (line: string): void => {
    stderr.cursorTo(0);
    stderr.write(line.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  const draw = (): void => {
    const { share, note } = read();
    write(`${'█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} ${note}`);
  };
  draw();
  const timer = setInterval(draw, REDRAW_MILLISECONDS);
  return () => {
    clearInterval(timer);
    write('');
  };
}
