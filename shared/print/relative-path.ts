/** SVG path data in relative steps, so that it can be drawn from any point. It takes M, L, H, V, C and Z. */
export function relativePath(data: string): string {
  let pen = [0, 0];
  let start = pen;
  return data.replace(/([a-z])([^a-z]*)/gi, (_, command: string, rest: string) => {
    const kind = command.toLowerCase();
    if (!'mlhvcz'.includes(kind)) throw new Error(`The path ${data} has the command ${command}.`);
    const numbers = (rest.match(/-?(?:\d*\.\d+|\d+)/g) ?? []).map(Number);
    const axes = { h: [0], v: [1], c: [0, 1, 0, 1, 0, 1] }[kind] ?? [0, 1];
    const steps: number[] = [];
    for (let at = 0; at < numbers.length; at += axes.length) {
      const from = pen;
      pen = [...from];
      axes.forEach((axis, index) => {
        const origin = from[axis] ?? 0;
        const step = (numbers[at + index] ?? 0) - (command === kind ? 0 : origin);
        pen[axis] = origin + step;
        steps.push(Number(step.toFixed(4)));
      });
      if (kind === 'm' && at === 0) start = pen;
    }
    if (kind === 'z') pen = start;
    return kind + steps.join(' ');
  });
}
