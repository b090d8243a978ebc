/** Reads the audit back, oldest entry first. */
import { existsSync } from 'node:fs';
import { readBytes } from '../../core/files.js';
import { formatProblem } from '../../core/problem.js';
import { auditFiles } from '../../safety/audit-log.js';

const MAX_AUDIT_BYTES = 1 << 28;

/** A line that a power cut left unfinished is reported and passed over. */
export function readAudit(stateDir: string, warn: (message: string) => void): Record<string, unknown>[] {
  return auditFiles(stateDir)
    .filter(existsSync)
    .flatMap((file) =>
      readBytes(file, MAX_AUDIT_BYTES)
        .toString()
        .split('\n')
        .flatMap((text, index) => {
          try {
            return text.trim() === '' ? [] : [{ ...JSON.parse(text) }];
          } catch {
            warn(formatProblem({ file, line: index + 1, message: 'a damaged entry', remedy: 'It is left out' }));
            return [];
          }
        }),
    );
}
