// Preloaded into a real host: it is killed right after its Nth write to a match, or commit of one.
import Database from 'better-sqlite3';

const probe = new Database(':memory:');
const statements = Object.getPrototypeOf(probe.prepare('SELECT 1'));
probe.close();

const { run } = statements;
const fatal = Number(process.env.DIE_AFTER_WRITE);
let writes = 0;

statements.run = function (...values) {
  const result = run.apply(this, values);
  const isWrite = /^(INSERT INTO entries|UPDATE matches)/.test(this.source);
  if ((isWrite || (writes > 0 && this.source === 'COMMIT')) && ++writes === fatal) {
    process.kill(process.pid, 'SIGKILL');
  }
  return result;
};
