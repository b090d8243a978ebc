/** Cuts DBC text into statements. A keyword that starts a line starts one, so a lost semicolon costs nothing. */
import { InputError, quote } from '../../../daemon/core/problem.js';

export interface Token {
  readonly kind: 'word' | 'string' | 'mark';
  readonly text: string;
  readonly line: number;
}

export type Warn = (line: number, message: string, remedy: string) => void;

/** These have no semicolon at their end. */
export const OPEN_KEYWORDS: ReadonlySet<string> = new Set(['VERSION', 'NS_', 'BS_', 'BU_', 'BO_', 'SG_']);
const KEYWORDS = new Set([
  ...OPEN_KEYWORDS,
  ...`BA_ BA_DEF_ BA_DEF_DEF_ BA_DEF_DEF_REL_ BA_DEF_REL_ BA_DEF_SGTYPE_ BA_REL_ BA_SGTYPE_ BO_TX_BU_ CAT_ CAT_DEF_ CM_
  ENVVAR_DATA_ EV_ EV_DATA_ FILTER SGTYPE_ SGTYPE_VAL_ SG_MUL_VAL_ SIGTYPE_VALTYPE_ SIG_GROUP_ SIG_TYPE_REF_
  SIG_VALTYPE_ VAL_ VAL_TABLE_`.split(/\s+/),
]);
const OBJECT_KEYWORDS = new Set(['BU_', 'BO_', 'SG_', 'EV_']);

const WORD = /[^\s"@:;,|()[\]]+/y;
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/;
const STRING_END = /(?<!\\)"/g;
/** People put bare quotes in comments, so a comment ends only at a quote that ends its statement. */
const COMMENT_END =
  /(?<!\\)"(?=\s{0,80};|[ \t]{0,80}\n\s{0,80}[A-Z_]{2,16}_[ \t]|\s{0,80}$)|"(?=;\n\s{0,80}[A-Z_]{2,16}_ |;\s{0,80}$)/g;
const STATEMENT_INSIDE =
  /\n[ \t]{0,80}(SG_ \w+ [^\n"]{0,80}@[01]|(CM_ (SG_|BO_|BU_)|VAL_ \d+|BA_\w{0,12}) [^\n"]{0,200}("|$))/;
/** The list after `NS_` is made of keywords. It ends at the first one that has something after it. */
const SYMBOL_LIST_END = /\b(BS_|BU_)[ \t]{0,80}:|\b[A-Z_]{2,16}_[ \t]{1,80}(["\d]|\w{1,80}[ \t]{1,80}["\d])/g;

/** One statement's tokens, read from left to right. */
export class Statement {
  readonly keyword: string;
  readonly file: string;
  readonly line: number;
  readonly tokens: Token[] = [];
  /** Whether a semicolon ended it. */
  closed = false;
  #next = 0;

  constructor(keyword: string, file: string, line: number) {
    this.keyword = keyword;
    this.file = file;
    this.line = line;
  }

  peek(): Token | undefined {
    return this.tokens[this.#next];
  }

  /** Passes over the next token if it is this one. */
  skip(text: string): boolean {
    const found = this.peek()?.text === text && this.peek()?.kind !== 'string';
    if (found) this.#next++;
    return found;
  }

  take(kind: Token['kind'] | 'any', expected: string, shape?: RegExp): string {
    const token = this.peek();
    if (!token || (kind !== 'any' && token.kind !== kind) || shape?.test(token.text) === false) this.fail(expected);
    this.#next++;
    return token.text;
  }

  mark(text: string): void {
    if (!this.skip(text)) this.fail(quote(text));
  }

  number(expected: string): number {
    return Number(this.take('word', expected, NUMBER));
  }

  count(expected: string): number {
    return Number(this.take('word', expected, /^\d{1,15}$/));
  }

  fail(expected: string): never {
    const token = this.peek();
    throw new InputError({
      file: this.file,
      line: (token ?? this.tokens.at(-1))?.line ?? this.line,
      message: `${this.keyword} needs ${expected} here, but ${token ? `has ${quote(token.text)}` : 'ends'}`,
      remedy: 'Correct the line, or export the DBC again',
    });
  }
}

function search(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index;
}

function wordAt(text: string, at: number): string | undefined {
  WORD.lastIndex = at;
  return WORD.exec(text)?.[0];
}

/** In `CM_ BO_ …` and `BA_ "name" SG_ …` the second keyword names an object, even on a line of its own. */
function awaitsObject({ keyword, tokens }: Statement): boolean {
  return keyword === 'BA_' ? tokens.length === 1 : (keyword === 'CM_' || keyword === 'BA_DEF_') && tokens.length === 0;
}

function startsStatement(word: string, open: Statement | undefined, firstOnLine: boolean): boolean {
  if (!KEYWORDS.has(word)) return false;
  if (open === undefined) return true;
  if (OBJECT_KEYWORDS.has(word) && awaitsObject(open)) return false;
  // VERSION and FILTER are also names that people give to signals and nodes.
  return firstOnLine || (OPEN_KEYWORDS.has(open.keyword) && word.endsWith('_'));
}

export function* splitStatements(text: string, file: string, warn: Warn): Generator<Statement> {
  let open: Statement | undefined;
  let line = 1;
  let firstOnLine = true;
  let at = 0;
  let lastEndLine = 0;
  const moveTo = (end: number): void => {
    for (; at < end; at++) if (text[at] === '\n') line++;
  };
  const add = (kind: Token['kind'], token: string): void => {
    if (open === undefined) {
      const remedy = 'Check that this is a DBC file, and correct or remove the line';
      throw new InputError({ file, line, message: `${quote(token)} starts no DBC statement`, remedy });
    }
    open.tokens.push({ kind, text: token, line });
  };

  while (at < text.length) {
    const char = text[at] as string;
    // Control characters count as space: some editors end a file with NUL or Ctrl-Z.
    if (char <= ' ' || (char > '~' && /\s/.test(char))) {
      firstOnLine ||= char === '\n';
      moveTo(at + 1);
      continue;
    }
    if (text.startsWith('//', at)) {
      at = search(/\n/g, text, at) ?? text.length;
    } else if (open === undefined && line === lastEndLine && char !== ';' && !KEYWORDS.has(wordAt(text, at) ?? '')) {
      warn(line, 'there is text after the semicolon', 'It is ignored; remove it');
      at = search(/\n/g, text, at) ?? text.length;
    } else if (char === '"') {
      const isComment = open?.keyword === 'CM_';
      const end = search(isComment ? COMMENT_END : STRING_END, text, at + 1);
      const body = text.slice(at + 1, end);
      // A comment may quote a statement, but one that has run on into real statements also holds their bare quotes.
      const ranOn = (!isComment || search(STRING_END, body, 0) !== undefined) && STATEMENT_INSIDE.test(body);
      if (end !== undefined && !ranOn) {
        add('string', body.replaceAll('\\"', '"'));
        moveTo(end + 1);
      } else {
        const lineEnd = search(/\n/g, text, at) ?? text.length;
        const message = 'this text has no closing quote';
        // A value table that ends on this line holds only names, so reading can go on after it.
        if (!(open?.keyword.startsWith('VAL_') && text.slice(at, lineEnd).trimEnd().endsWith(';'))) {
          throw new InputError({ file, line, message, remedy: 'Add the quote' });
        }
        warn(line, message, 'The value table is ignored; correct its quotes');
        open = undefined;
        at = lineEnd;
      }
    } else if (char === ';') {
      if (open) yield Object.assign(open, { closed: true });
      open = undefined;
      lastEndLine = line;
      at++;
    } else {
      const word = wordAt(text, at);
      at += word?.length ?? 1;
      if (word !== undefined && startsStatement(word, open, firstOnLine)) {
        if (open) yield open;
        open = new Statement(word, file, line);
        if (word === 'NS_') moveTo(search(SYMBOL_LIST_END, text, at) ?? text.length);
      } else add(word === undefined ? 'mark' : 'word', word ?? char);
    }
    firstOnLine = false;
  }
  if (open) yield open;
}
