/** A GGUF model on llama.cpp's CPU build. It only ever chooses among options, and generates no text of its own. */
import {
  getLlama,
  type LlamaContextSequence,
  LlamaLogLevel,
  type LlamaModel,
  resolveChatWrapper,
  type Token,
} from 'node-llama-cpp';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import { descend } from './branches.js';
import type { Chosen, LlamaSetup, Question } from './types.js';

const BATCH_TOKENS = 128;

/** Control tokens' names in the text stay text. */
function plainOf(model: LlamaModel): (text: string) => Token[] {
  return (text) => model.tokenize(text, false, 'trimLeadingSpace');
}

async function load(modelFile: string, threads: number, vocabOnly: boolean): Promise<LlamaModel> {
  const llama = await getLlama({
    gpu: false,
    build: 'never',
    skipDownload: true,
    maxThreads: threads,
    logLevel: LlamaLogLevel.disabled,
    progressLogs: false,
  });
  return llama.loadModel({ modelPath: modelFile, vocabOnly }).catch((error: unknown) => {
    const remedy = 'Name an instruct model in GGUF format that fits in memory';
    throw new InputError({ file: modelFile, message: `cannot load the model: ${messageOf(error)}`, remedy });
  });
}

/** For the recipe, which must train on the very tokens that will be asked. */
export async function openTokeniser(modelFile: string): Promise<(text: string) => number[]> {
  const plain = plainOf(await load(modelFile, 1, true));
  const known = new Map<string, number[]>();
  return (text) => known.get(text) ?? (known.set(text, plain(text)).get(text) as number[]);
}

export async function openLlama(setup: LlamaSetup): Promise<(question: Question) => Promise<Chosen>> {
  const { modelFile, adapters, threads, contextTokens } = setup;
  const model = await load(modelFile, threads, false);
  const plain = plainOf(model);

  // An adapter belongs to a context, and each context keeps what it has evaluated.
  const sequences = new Map<string | undefined, LlamaContextSequence>();
  const sequenceFor = async (adapter: string | undefined): Promise<LlamaContextSequence> => {
    const lora = adapter && adapters[adapter];
    const options = { contextSize: contextTokens, batchSize: BATCH_TOKENS, threads, lora };
    const sequence = sequences.get(adapter) ?? (await model.createContext(options)).getSequence();
    sequences.set(adapter, sequence);
    return sequence;
  };

  let chat: ReturnType<typeof resolveChatWrapper> | undefined;
  const opening = ({ adapter, instructions = '', prompt }: Question): Token[] => {
    if (adapter !== undefined) return plain(prompt);
    chat ??= resolveChatWrapper(model);
    const { contextText } = chat.generateContextState({
      chatHistory: [
        { type: 'system', text: instructions },
        { type: 'user', text: prompt },
        { type: 'model', response: [] },
      ],
    });
    return contextText.tokenize(model.tokenizer);
  };

  return async (question) => {
    const sequence = await sequenceFor(question.adapter);
    const before = [...opening(question), ...question.pieces.flatMap(plain)];
    let evaluated = 0;
    const choice = await descend(question.options.map(plain), async (sofar, allowed) => {
      const all = [...before, ...(sofar as Token[])];
      if (all.length >= contextTokens) throw new Error(`the prompt is longer than ${contextTokens} tokens`);
      await sequence.adaptStateToTokens(all.slice(0, -1), false);
      const fresh = all.slice(sequence.nextTokenIndex, -1);
      const generateNext = { logits: { filter: { tokens: allowed as Token[] } } };
      const outputs = await sequence.controlledEvaluate([...fresh, [all.at(-1) as Token, { generateNext }]]);
      evaluated += fresh.length + 1;
      return allowed.map((token) => outputs.at(-1)?.next.logits?.get(token as Token) ?? Number.NEGATIVE_INFINITY);
    });
    return { ...choice, tokens: evaluated };
  };
}
