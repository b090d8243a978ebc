/** A GGUF model on llama.cpp's CPU build. It chooses among options for the planner, and writes small talk. */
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
import type { Chosen, Commission, Llama, LlamaSetup, Question, Written } from './types.js';

const BATCH_TOKENS = 128;
/** A token is sampled only if it is at least this likely beside the likeliest. */
const LEAST_ODDS = 0.2;

/** Control tokens' names in the text stay text. */
function plainOf(model: LlamaModel): (text: string) => Token[] {
  return (text) => model.tokenize(text, false, 'trimLeadingSpace');
}

/** The tokens of a chat up to the model's answer. */
function chatOf(model: LlamaModel): (instructions: string, prompt: string) => Token[] {
  let chat: ReturnType<typeof resolveChatWrapper> | undefined;
  return (instructions, prompt) => {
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

/** For the persona's recipe: the tokens that `write` starts from, and those that it should go on with. */
export async function openChatTokeniser(
  modelFile: string,
): Promise<{ opening(instructions: string, prompt: string): number[]; answer(text: string): number[] }> {
  const model = await load(modelFile, 1, true);
  return { opening: chatOf(model), answer: (text) => [...plainOf(model)(text), model.tokens.eos as Token] };
}

export async function openLlama(setup: LlamaSetup): Promise<Llama> {
  const { modelFile, adapters, threads, contextTokens } = setup;
  const model = await load(modelFile, threads, false);
  const plain = plainOf(model);

  // An adapter belongs to a context, and each context keeps what it has evaluated.
  const sequences = new Map<string | undefined, LlamaContextSequence>();
  const sequenceFor = async (lora: string | undefined): Promise<LlamaContextSequence> => {
    const options = { contextSize: contextTokens, batchSize: BATCH_TOKENS, threads, lora };
    const sequence = sequences.get(lora) ?? (await model.createContext(options)).getSequence();
    sequences.set(lora, sequence);
    return sequence;
  };

  const chat = chatOf(model);
  const opening = ({ adapter, instructions = '', prompt }: Question): Token[] =>
    adapter === undefined ? chat(instructions, prompt) : plain(prompt);

  const write = async (commission: Commission, signal?: AbortSignal): Promise<Written> => {
    const { adapterFile, instructions, prompt, mostTokens, temperature, seed } = commission;
    const before = chat(instructions, prompt);
    if (before.length + mostTokens >= contextTokens) return { text: '', whole: false };
    const sequence = await sequenceFor(adapterFile);
    await sequence.adaptStateToTokens(before.slice(0, -1), false);
    const tokens: Token[] = [];
    const sampling = { temperature, seed, minP: LEAST_ODDS };
    for await (const token of sequence.evaluate(before.slice(sequence.nextTokenIndex), sampling)) {
      if (tokens.push(token) >= mostTokens || signal?.aborted) return { text: model.detokenize(tokens), whole: false };
    }
    return { text: model.detokenize(tokens), whole: true };
  };

  const choose = async (question: Question): Promise<Chosen> => {
    const sequence = await sequenceFor(question.adapter && adapters[question.adapter]);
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
  return { choose, write };
}
