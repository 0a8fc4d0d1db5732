import type { Block, Rich, Section } from './model';

/** Text stays text: nothing in it becomes a link, a tag, a list or a heading. */
function escaped(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>#|$~&]/g, '\\$&')
    .replace(/^([-+=])(?=\s|\1|$)/, '\\$1')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

function inline(rich: Rich): string {
  const spans = [rich].flat().map((span) => {
    if (typeof span === 'string') return escaped(span);
    if ('strong' in span) return span.strong.trim() && `**${escaped(span.strong.trim())}**`;
    return span.alt && `(${span.alt})`;
  });
  return spans.join('').trim();
}

function row(cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}

function paragraphsOf(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return [`### ${escaped(block.text)}`];
    case 'paragraph': {
      const { lead = '', text, flavour } = block;
      const opening = inline(typeof lead === 'string' ? [{ strong: lead }] : lead);
      return [flavour ? `*${escaped(text)}*` : `${opening} ${escaped(text)}`.trim()];
    }
    case 'steps':
      return [block.items.map((item, index) => `${index + 1}. ${inline(item)}`).join('\n')];
    case 'table': {
      const lines = [
        block.head,
        block.head.map(() => '---'),
        ...block.rows.map((cells) => cells.map(inline)),
      ];
      return [lines.map(row).join('\n')];
    }
    case 'stats':
    case 'fields':
      return [
        block.items.map(({ label, value }) => `- ${escaped(label)}: ${escaped(value)}`).join('\n'),
      ];
    case 'track':
      return [`${escaped(block.label)}: ${block.count}`];
    case 'figure':
      return block.plain ? [['```text', ...block.plain, '```'].join('\n')] : [];
    case 'banner':
      return [
        `### ${escaped(block.name)}`,
        escaped(block.kicker),
        block.text && `*${escaped(block.text)}*`,
      ];
    case 'columns':
      return block.columns.flat().flatMap(paragraphsOf);
    case 'together':
      return block.blocks.flatMap(paragraphsOf);
    case 'aside':
      return [
        joined([`**${escaped(block.title)}**`, ...block.blocks.flatMap(paragraphsOf)]).replace(
          /^/gm,
          '> ',
        ),
      ];
  }
}

function joined(paragraphs: string[]): string {
  return paragraphs.filter(Boolean).join('\n\n');
}

export function markdownOf(book: Extract<Section, { type: 'book' }>): string {
  const contents = book.chapters.map(({ name }, index) => `${index + 1}. ${escaped(name)}`);
  const chapters = book.chapters.flatMap(({ name, lead, blocks }) => [
    `## ${escaped(name)}`,
    escaped(lead),
    ...blocks.flatMap(paragraphsOf),
  ]);
  return `${joined([`# ${escaped(book.name)}`, escaped(book.subtitle), contents.join('\n'), ...chapters])}\n`;
}
