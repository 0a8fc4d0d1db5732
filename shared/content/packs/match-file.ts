import { z } from 'zod';
import {
  fingerprint,
  JOURNAL_FORMAT,
  journalSchema,
  Match,
  replay,
  type GameModule,
  type Journal,
  type Snapshot,
} from '#shared/kernel';
import { offsetOf, pathOf } from '../reading/document';
import { encodeText } from '../files/bytes';
import { decodeText } from '../files/encoding';
import { describeOversize, FILE_LIMITS, TOO_DEEP } from '../limits';
import {
  sortDiagnostics,
  fileError,
  quote,
  type Diagnostic,
  type FileDiagnostic,
} from '../diagnostics';
import { readSource } from '../reading/source';
import type { Path } from '../reading/source-node';

const MARK = 'beadwheel-match';
const MATCH_FILE_VERSION = 1;

/** A match with all that is needed to watch it or play on, on any machine. */
export interface MatchFile {
  name: string;
  journal: Journal;
  snapshot: Snapshot;
  /** Exactly what the journal's `contentHash` is the fingerprint of. */
  content: unknown;
  /** The pictures that it shows, in base64. */
  pictures?: string[];
}

export interface MatchReading {
  /** Null if there is an error among the problems. */
  value: MatchFile | null;
  /** It was played again with the same results. A match from older rules cannot be. */
  verified: boolean;
  /** How many inputs it records, undone ones too. */
  inputs: number;
  problems: FileDiagnostic[];
}

const matchFileSchema = z.object({
  format: z.literal(MARK),
  version: z.int().min(1),
  name: z.string().trim().min(1).max(120),
  journal: journalSchema,
  snapshot: z.object({
    rulesVersion: z.int().min(1),
    state: z.unknown(),
    streams: z.record(z.string(), z.int()),
  }),
  content: z.unknown(),
  pictures: z.array(z.string()).optional(),
});

/** JSON with a line for each entry, so that a problem's line number means something. */
export function writeMatchFile(match: MatchFile): Uint8Array {
  const { name, journal, snapshot, content, pictures = [] } = match;
  const json = JSON.stringify;
  const lines = [
    `{"format":${json(MARK)},"version":${MATCH_FILE_VERSION},"name":${json(name)},`,
    `"journal":{"header":${json(journal.header)},"entries":[`,
    journal.entries.map((entry) => json(entry)).join(',\n'),
    ']},',
    `"snapshot":${json(snapshot)},`,
    ...(pictures.length > 0 ? [`"pictures":${json(pictures)},`] : []),
    `"content":${json(content)}}\n`,
  ];
  return encodeText(lines.join('\n'));
}

/** Whether a file is meant to be an exported match, even a damaged one. */
export function isMatchFile(bytes: Uint8Array): boolean {
  if (bytes.length > FILE_LIMITS.matchBytes) return false;
  const decoded = decodeText(bytes);
  return 'text' in decoded && /"format"\s*:\s*"beadwheel-match"/.test(decoded.text);
}

type MatchError = Omit<Diagnostic, 'severity'>;

export function readMatchFile(
  file: string,
  bytes: Uint8Array,
  modules: readonly GameModule[],
): MatchReading {
  const refused = (problems: FileDiagnostic[], inputs = 0): MatchReading => {
    return { value: null, verified: false, inputs, problems };
  };
  const json = parseJson(file, bytes);
  if ('problems' in json) return refused(json.problems);
  const parsed = matchFileSchema.safeParse(json.data);
  const newer = findNewerFormat(json.data);
  if (newer) return refused(place(file, bytes, [newer]));
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 10).map(pathOf).map(damageAt);
    return refused(place(file, bytes, faults));
  }
  const { name, journal, snapshot, content, pictures } = parsed.data;
  const inputs = journal.entries.filter((entry) => entry.kind === 'input').length;
  const checked = check({ name, journal, snapshot, content, pictures }, modules);
  if ('message' in checked) return refused(place(file, bytes, [checked]), inputs);
  if (checked.verified) return { ...checked, inputs, problems: [] };
  const message = 'this match is from older rules, so it can be watched but not verified';
  return { ...checked, inputs, problems: [{ ...fileError(file, message), severity: 'warning' }] };
}

/** A match is read exactly, not leniently: its hashes cover every character of its data. */
function parseJson(
  file: string,
  bytes: Uint8Array,
): { data: unknown } | { problems: FileDiagnostic[] } {
  const failure = (message: string) => ({ problems: [fileError(file, message)] });
  if (bytes.length > FILE_LIMITS.matchBytes) {
    return failure(describeOversize(bytes.length, FILE_LIMITS.matchBytes));
  }
  const decoded = decodeText(bytes);
  if ('reason' in decoded) return failure(decoded.reason);
  if (decoded.text.trim() === '') return failure('the file is empty');
  if (!isMatchFile(bytes)) return failure('this is not an exported match');
  try {
    const data: unknown = JSON.parse(decoded.text);
    return nestsWithin(data, FILE_LIMITS.depth) ? { data } : failure(TOO_DEEP);
  } catch {
    const message = 'this exported match is cut short or damaged; export it again';
    const [first] = readSource(file, bytes).problems;
    return { problems: [{ ...(first ?? fileError(file, message)), message }] };
  }
}

function nestsWithin(data: unknown, depth: number): boolean {
  if (typeof data !== 'object' || data === null) return true;
  return depth > 0 && Object.values(data).every((item) => nestsWithin(item, depth - 1));
}

function findNewerFormat(data: unknown): MatchError | null {
  const version = z.object({ version: z.number() }).safeParse(data).data?.version ?? 0;
  if (version <= MATCH_FILE_VERSION) return null;
  return newerThan(['version'], 'file format', version, MATCH_FILE_VERSION);
}

function newerThan(path: Path, what: string, version: number, known: number): MatchError {
  const versions = `${what} ${version}, and this one reads up to ${known}`;
  return { path, message: `a newer Beadwheel wrote this match (${versions}); update to open it` };
}

function damageAt(path: Path): MatchError {
  const part = path.length > 0 ? quote(path.join('.')) : 'its outline';
  return { path, message: `this exported match is damaged: ${part} is missing or altered` };
}

type Checked = MatchError | { value: MatchFile; verified: boolean };

function check(match: MatchFile, modules: readonly GameModule[]): Checked {
  const { header } = match.journal;
  const at = (key: string): Path => ['journal', 'header', key];
  if (header.format > JOURNAL_FORMAT) {
    return newerThan(at('format'), 'journal format', header.format, JOURNAL_FORMAT);
  }
  const module = modules.find(({ id }) => id === header.game);
  if (!module) {
    return { path: at('game'), message: `this Beadwheel has no game ${quote(header.game)}` };
  }
  const rulesVersion = Math.max(header.rulesVersion, match.snapshot.rulesVersion);
  if (rulesVersion > module.rulesVersion) {
    return newerThan(at('rulesVersion'), 'rules version', rulesVersion, module.rulesVersion);
  }
  const content = module.contentSchema.safeParse(match.content);
  if (!content.success || fingerprint(match.content) !== header.contentHash) {
    return damageAt(['content']);
  }
  try {
    return play(match, module, content.data);
  } catch {
    // Rules trust their content and state, and these came from outside.
    return { path: [], message: 'this exported match is damaged: it cannot be played' };
  }
}

function play(match: MatchFile, module: GameModule, content: unknown): Checked {
  const game = module.create(content);
  if (match.journal.header.rulesVersion < module.rulesVersion) {
    const { state } = Match.resume(game, match.journal, match.snapshot);
    game.view(state, []);
    game.prompts(state);
    return { value: match, verified: false };
  }
  const result = replay(game, match.journal);
  if (result.verified) {
    const { journal, snapshot } = result.match;
    return { value: { ...match, journal, snapshot }, verified: true };
  }
  const what = result.entry === 0 ? 'the start' : `entry ${result.entry}`;
  const message = `${what} of this match does not replay. ${result.reason}`;
  return { path: ['journal', 'entries', result.entry], message };
}

/** Lines are looked up only for errors, as that takes a second, slower parse. */
function place(file: string, bytes: Uint8Array, errors: MatchError[]): FileDiagnostic[] {
  const source = readSource(file, bytes);
  return sortDiagnostics(
    errors.map(({ path, message }) => {
      const offset = source.root ? offsetOf(source.root, path) : 0;
      return source.place({ severity: 'error', offset, message });
    }),
  );
}
