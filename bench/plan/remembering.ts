/** Keeps a model's answers, so that an ablation need not ask again and a run that was cut short can go on. */
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { adapterFiles } from '../../daemon/app/planner.js';
import { onFile, readText } from '../../daemon/core/files.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { LanguageModel } from '../../daemon/plan/pen.js';
import type { Chosen } from '../../drivers/llm/types.js';

const MOST_BYTES = 1 << 28;
/** A line that a kill has cut off, or that another version wrote, is passed over. */
const LINE = /^1 ([0-9a-f]{32}) (\d+) ([\d.e-]+) (\d+) \.$/gm;

const hash = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex').slice(0, 32);

/** Answers are filed under the hash of the model's name, its adapter and the question. The file holds no text. */
export function remembering(model: LanguageModel, settings: Settings, file: string | undefined): LanguageModel {
  const answers = new Map<string, Chosen>();
  for (const [, key = '', index, probability, tokens] of (file && existsSync(file)
    ? readText(file, MOST_BYTES)
    : ''
  ).matchAll(LINE))
    answers.set(key, { index: Number(index), probability: Number(probability), tokens: Number(tokens) });
  const adapters = new Map(
    Object.entries(adapterFiles(settings)).map(([name, path]) => [name, hash(readFileSync(path))]),
  );
  return {
    ...model,
    async choose(question) {
      const key = hash(JSON.stringify([settings.planner.model, adapters.get(question.adapter ?? ''), question]));
      const answer = answers.get(key) ?? (await model.choose(question));
      const line = `\n1 ${key} ${answer.index} ${answer.probability} ${answer.tokens} .`;
      if (file && !answers.has(key)) onFile(file, () => appendFileSync(file, line));
      answers.set(key, answer);
      return answer;
    },
  };
}
