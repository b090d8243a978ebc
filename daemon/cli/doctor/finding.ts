import { formatPlace, InputError, type Problem } from '../../core/problem.js';

/** `warn`: cabind runs without it. */
export type Finding =
  | { readonly status: 'ok'; readonly detail: string }
  | { readonly status: 'warn' | 'fail'; readonly detail: string; readonly remedy: string };

export const ok = (detail: string): Finding => ({ status: 'ok', detail });
export const warn = (detail: string, remedy: string): Finding => ({ status: 'warn', detail, remedy });
export const fail = (detail: string, remedy: string): Finding => ({ status: 'fail', detail, remedy });

export function findingOf(problem: Problem, grade: typeof fail = fail): Finding {
  return grade([formatPlace(problem), problem.message].filter(Boolean).join(': '), problem.remedy);
}

/** One check's fault must not hide the next check. */
export async function attempt(check: () => Promise<Finding[]>, grade: typeof fail = fail): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map((problem) => findingOf(problem, grade));
  }
}
