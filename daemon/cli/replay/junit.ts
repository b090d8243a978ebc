export interface Case {
  readonly name: string;
  readonly seconds: number;
  readonly failures: readonly string[];
}

/** XML 1.0 cannot hold control characters or lone surrogates at all, even escaped. */
function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A scenario as one JUnit test suite, with a case for each step. */
export function junitReport(scenario: string, cases: readonly Case[]): string {
  const suite = escapeXml(scenario);
  const failed = cases.filter(({ failures }) => failures.length > 0).length;
  const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const lines = cases.map(({ name, seconds, failures }) => {
    const open = `    <testcase classname="${suite}" name="${escapeXml(name)}" time="${seconds.toFixed(3)}"`;
    return failures.length === 0
      ? `${open}/>`
      : `${open}><failure message="${escapeXml(failures.join('; '))}"/></testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="${suite}" tests="${cases.length}" failures="${failed}" errors="0" time="${time}">`,
    ...lines,
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}
