import {
  FormatModule,
  FrozenColumnsModule,
  InteractionModule,
  KeybindingsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  SelectRangeModule,
  SortModule,
  Tabulator,
  type CellComponent,
  type ColumnDefinition,
  type RowComponent,
} from 'tabulator-tables';
import 'tabulator-tables/dist/css/tabulator.css';
import { cellAt } from '#shared/content/sheets/cells';
import { takes, type Column, type Row } from '#shared/content/sheets/columns';
import { textOf } from '#shared/content/sheets/sheet';
import { asWords } from '../fields/wording';
import type { Block } from './gestures';
import {
  cellLook,
  headLook,
  idOf,
  isSameRow,
  looksAlike,
  type CellLook,
  type Line,
  type Lines,
} from './lines';
import './grid.css';

Tabulator.registerModule([
  FormatModule,
  FrozenColumnsModule,
  InteractionModule,
  KeybindingsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  SelectRangeModule,
  SortModule,
]);

export interface GridEvents {
  /** The selection, or the rows in view, changed. */
  onmove(): void;
  /** A double click: on a row's first cell with its line, and elsewhere without. */
  onopen(line?: Line): void;
}

const LONGEST_SHOWN = 200;
const collator = new Intl.Collator(undefined, { numeric: true });

/** Tabulator takes a string for HTML, so users' text goes in as a node. */
function paint(cell: CellComponent, { text, state, note = '' }: CellLook): HTMLElement {
  const element = cell.getElement();
  if (state || element.title) [element.dataset.state, element.title] = [state ?? '', note];
  return document.createTextNode(text.slice(0, LONGEST_SHOWN)) as Node as HTMLElement;
}

function heading(path: readonly string[]): HTMLElement {
  const [title, group] = [document.createElement('span'), document.createElement('small')];
  group.textContent = path.slice(0, -1).map(asWords).join(' ');
  title.append(group, ' ', asWords(path.at(-1) ?? ''));
  title.title = path.join('.');
  return title;
}

/** Shows lines in a Tabulator, which scrolls, sorts and selects. It changes no data. */
export class Grid {
  readonly #table: Tabulator;
  #lines: Lines;
  /** The lines that have been asked for, which include all that are drawn. */
  readonly #made = new Map<RowComponent, Line>();
  #isBuilt = false;

  constructor(
    private readonly element: HTMLElement,
    readonly columns: Column[],
    lines: Lines,
    events: GridEvents,
  ) {
    this.#lines = lines;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const widthOf = (textIn: (row: Row) => string, least: number): number => {
      const lengths = lines.rows.slice(0, 100).map((row) => textIn(row).length);
      return Math.round(rem * Math.min(18, Math.max(least, 1.4 + 0.5 * Math.max(...lengths))));
    };
    const definitions = columns.map((column, index): ColumnDefinition => {
      const longestWord = Math.max(...column.path.map((key) => key.length));
      return {
        title: String(index),
        field: String(index),
        titleFormatter: () => heading(column.path),
        cssClass: takes(column.schema, 'number') ? 'number' : undefined,
        width: widthOf((row) => textOf(cellAt(row, column)), 3.2 + 0.48 * longestWord),
        formatter: (cell) => paint(cell, cellLook(this.#lineOf(cell.getRow()), column)),
        sorter: (_a, _b, first, second) => {
          const [a, b] = [first, second].map((row) => cellAt(this.#rowOf(row), column));
          const areNumbers = typeof a === 'number' && typeof b === 'number';
          return areNumbers ? a - b : collator.compare(textOf(a), textOf(b));
        },
      };
    });
    this.#table = new Tabulator(element, {
      height: '100%',
      rowHeight: Math.round(2 * rem),
      renderVerticalBuffer: 8 * rem,
      // Monsters have about a hundred columns, and drawing all their cells would drop frames.
      renderHorizontal: 'virtual',
      columns: definitions,
      rowHeader: {
        title: 'Id',
        field: 'head',
        titleFormatter: () => heading(['id']),
        frozen: true,
        headerSort: false,
        width: widthOf(idOf, 6),
        formatter: (cell: CellComponent) => paint(cell, headLook(this.#lineOf(cell.getRow()))),
      } as object,
      columnDefaults: { resizable: 'header' },
      headerSortClickElement: 'icon',
      selectableRange: true,
      selectableRangeColumns: true,
      selectableRangeRows: true,
      // The published types lack this option.
      ...{ selectableRangeAutoFocus: false },
      // Tab leaves the table. The page keys scroll it as the browser does, and keep the focus.
      keybindings: Object.fromEntries(
        [
          'navPrev',
          'navNext',
          'scrollPageUp',
          'scrollPageDown',
          'scrollToStart',
          'scrollToEnd',
        ].map((action) => [action, false]),
      ),
    });
    this.#table.on('tableBuilt', () => {
      this.#isBuilt = true;
      this.#mendRoles();
      this.#fill();
    });
    for (const event of [
      'rangeAdded',
      'rangeChanged',
      'scrollVertical',
      'renderComplete',
    ] as const) {
      this.#table.on(event, () => events.onmove());
    }
    this.#table.on('headerClick', () => this.focus());
    this.#table.on('cellDblClick', (_event, cell) =>
      events.onopen(cell.getField() === 'head' ? this.#lineOf(cell.getRow()) : undefined),
    );
  }

  /** Tabulator puts focusable boxes without a role inside the grid, which hides its rows. */
  #mendRoles(): void {
    this.element.removeAttribute('aria-owns');
    this.element.querySelector('.tabulator-header')?.removeAttribute('tabindex');
    this.element.querySelector('.tabulator-table')?.setAttribute('role', 'presentation');
    this.#body?.setAttribute('role', 'rowgroup');
  }

  #rowOf(row: RowComponent): Row {
    return this.#lines.rows[(row.getData() as { id: number }).id]!;
  }

  #lineOf(row: RowComponent): Line {
    if (!this.#made.has(row)) this.#made.set(row, this.#lines.lineOf(this.#rowOf(row)));
    return this.#made.get(row)!;
  }

  #fill(): void {
    this.#made.clear();
    void this.#table.replaceData(this.#lines.rows.map((_, id) => ({ id })));
  }

  /** While the rows stay the same, only those that changed are drawn again, and keep their places. */
  show(lines: Lines): void {
    const [{ rows }, before] = [lines, this.#lines.rows];
    this.#lines = lines;
    if (!this.#isBuilt) return;
    const isSame =
      rows.length === before.length && rows.every((row, at) => isSameRow(row, before[at]!));
    if (!isSame) return this.#fill();
    for (const [row, line] of this.#made) {
      const now = lines.lineOf(this.#rowOf(row));
      if (looksAlike(now, line)) continue;
      this.#made.set(row, now);
      row.reformat();
    }
  }

  get all(): Block {
    const rows = this.#isBuilt ? this.#table.getRows('active') : [];
    return { lines: rows.map((row) => this.#lineOf(row)), columns: this.columns };
  }

  get inView(): Line[] {
    return this.#isBuilt ? this.#table.getRows('visible').map((row) => this.#lineOf(row)) : [];
  }

  /** The latest range comes first. */
  get selection(): Block[] {
    const blocks = (this.#isBuilt ? this.#table.getRanges() : []).map((range) => ({
      lines: range.getRows().map((row) => this.#lineOf(row)),
      columns: range.getColumns().flatMap((each) => this.columns[Number(each.getField())] ?? []),
    }));
    return blocks.filter(({ lines, columns }) => lines.length * columns.length > 0).reverse();
  }

  /** The first cell of the latest range, on screen. */
  get corner(): DOMRect | undefined {
    const range = this.#table.getRanges().at(-1);
    const column = range?.getColumns().find((each) => each.getField() !== 'head');
    return column && range?.getRows()[0]?.getCell(column).getElement().getBoundingClientRect();
  }

  get #body(): HTMLElement | null {
    return this.element.querySelector('.tabulator-tableholder');
  }

  focus(): void {
    this.#body?.focus({ preventScroll: true });
  }

  /** Tabulator has no call that moves the selection and scrolls to it, but its keys do both. */
  press(key: string, modifiers: KeyboardEventInit = {}): void {
    for (const type of ['keydown', 'keyup']) {
      this.#body?.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, ...modifiers }));
    }
  }

  selectAll(): void {
    const rows = this.#table.getRows('active');
    const [first, last] = [rows[0]?.getCells()[1], rows.at(-1)?.getCells().at(-1)];
    if (first && last) this.#table.getRanges().at(-1)?.setBounds(first, last);
  }

  destroy(): void {
    this.#isBuilt = false;
    this.#table.destroy();
  }
}
