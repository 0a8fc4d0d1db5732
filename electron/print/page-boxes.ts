/**
 * Typst's PDF, with a BleedBox on each page and a TrimBox that lies `bleed` inside it. Typst cannot
 * write these, so each page is appended again, as the format provides for changes.
 */
export function withTrimBoxes(bytes: Uint8Array, bleed: number): Uint8Array {
  const pdf = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const tail = pdf.toString('latin1', pdf.lastIndexOf('trailer'));
  const [, trailer, tableAt] = /^trailer\s*<<([^]*)>>\s*startxref\s*(\d+)/.exec(tail) ?? [];
  if (!trailer) throw new Error('The PDF has no trailer, so its pages cannot be given a trim.');
  // The table lists where each object begins, from number 0.
  const entries = pdf.toString('latin1', Number(tableAt)).matchAll(/^(\d{10}) \d{5} n/gm);
  let [objects, table] = ['\n', ''];
  for (const [, digits] of entries) {
    const start = Number(digits);
    const head = pdf.toString('latin1', start, start + 60);
    const [, number] = /^(\d+) 0 obj\s*<<\s*\/Type\s*\/Page\b/.exec(head) ?? [];
    if (!number) continue;
    table += `${number} 1\n${String(pdf.length + objects.length).padStart(10, '0')} 00000 n \n`;
    const page = pdf.toString('latin1', start, pdf.indexOf('endobj', start));
    const boxed = page.replace(
      /\/MediaBox\s*(\[0 0 ([\d.]+) ([\d.]+)\])/,
      (media, box: string, width: string, height: string) => {
        const trim = [bleed, bleed, Number(width) - bleed, Number(height) - bleed];
        return `${media} /BleedBox ${box} /TrimBox [${trim.join(' ')}]`;
      },
    );
    objects += `${boxed}endobj\n`;
  }
  const end = `trailer\n<<${trailer} /Prev ${tableAt}>>\nstartxref\n${pdf.length + objects.length}`;
  const update = `${objects}xref\n0 1\n0000000000 65535 f \n${table}${end}\n%%EOF\n`;
  return Buffer.concat([pdf, Buffer.from(update, 'latin1')]);
}
