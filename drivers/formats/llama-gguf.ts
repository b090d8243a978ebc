/** Turns a Llama-architecture model as the hub holds it, or a LoRA adapter for it, into the GGUF that llama.cpp reads. */
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type GgufTensor, type Metadatum, writeGguf } from './gguf.js';
import { type Tensor, tensorReader } from './safetensors.js';

const configSchema = z.object({
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int(),
  max_position_embeddings: z.int(),
  vocab_size: z.int(),
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  bos_token_id: z.int(),
  eos_token_id: z.int(),
  tie_word_embeddings: z.literal(true),
});
const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int() })),
  model: z.object({ vocab: z.record(z.string(), z.int()), merges: z.array(z.string()) }),
});

type Config = z.infer<typeof configSchema>;

const TOKEN_TYPES = { normal: 1, control: 3 } as const;
const MOSTLY_Q8_0 = 7;

interface Weight {
  readonly source: string;
  readonly name: string;
  readonly shape: readonly number[];
  /** Its rows feed the rotary embedding of this many heads. */
  readonly heads?: number;
}

function weightsOfLayer(config: Config, layer: number): Weight[] {
  const { hidden_size: width, intermediate_size: inner, num_attention_heads, num_key_value_heads } = config;
  const shared = (width / num_attention_heads) * num_key_value_heads;
  const weight = (source: string, name: string, shape: number[], heads?: number): Weight => ({
    source: `model.layers.${layer}.${source}.weight`,
    name: `blk.${layer}.${name}.weight`,
    shape,
    heads,
  });
  return [
    weight('input_layernorm', 'attn_norm', [width]),
    weight('self_attn.q_proj', 'attn_q', [width, width], num_attention_heads),
    weight('self_attn.k_proj', 'attn_k', [shared, width], num_key_value_heads),
    weight('self_attn.v_proj', 'attn_v', [shared, width]),
    weight('self_attn.o_proj', 'attn_output', [width, width]),
    weight('post_attention_layernorm', 'ffn_norm', [width]),
    weight('mlp.gate_proj', 'ffn_gate', [inner, width]),
    weight('mlp.up_proj', 'ffn_up', [inner, width]),
    weight('mlp.down_proj', 'ffn_down', [width, inner]),
  ];
}

function layerWeights(config: Config, firstLayer = 0): Weight[] {
  const layers = Array.from({ length: config.num_hidden_layers }, (_, layer) => weightsOfLayer(config, layer));
  return layers.slice(firstLayer).flat();
}

/** The hub's weights rotate a head's two halves against each other, and llama.cpp rotates neighbours. */
function interleaved({ shape: [rows = 0, width = 0], values }: Tensor, heads: number | undefined): Float32Array {
  if (heads === undefined) return values;
  const size = rows / heads;
  const result = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const within = row % size;
    const from = row - within + (within % 2) * (size / 2) + (within >> 1);
    result.set(values.subarray(from * width, (from + 1) * width), row * width);
  }
  return result;
}

async function readJson<T>(dir: string, file: string, schema: z.ZodType<T>): Promise<T> {
  return schema.parse(JSON.parse(await readFile(join(dir, file), 'utf8')));
}

async function metadataOf(dir: string, config: Config, preTokenizer: string): Promise<Record<string, Metadatum>> {
  const { added_tokens, model } = await readJson(dir, 'tokenizer.json', tokenizerSchema);
  const { chat_template } = await readJson(dir, 'tokenizer_config.json', z.object({ chat_template: z.string() }));
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const control = new Set(added_tokens.map(({ id }) => id));
  return {
    'general.architecture': 'llama',
    'general.file_type': { uint32: MOSTLY_Q8_0 },
    'llama.block_count': { uint32: config.num_hidden_layers },
    'llama.context_length': { uint32: config.max_position_embeddings },
    'llama.embedding_length': { uint32: config.hidden_size },
    'llama.feed_forward_length': { uint32: config.intermediate_size },
    'llama.attention.head_count': { uint32: config.num_attention_heads },
    'llama.attention.head_count_kv': { uint32: config.num_key_value_heads },
    'llama.attention.layer_norm_rms_epsilon': { float32: config.rms_norm_eps },
    'llama.rope.freq_base': { float32: config.rope_theta },
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': preTokenizer,
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': { int32s: tokens.map((_, id) => TOKEN_TYPES[control.has(id) ? 'control' : 'normal']) },
    'tokenizer.ggml.merges': model.merges,
    'tokenizer.ggml.bos_token_id': { uint32: config.bos_token_id },
    'tokenizer.ggml.eos_token_id': { uint32: config.eos_token_id },
    'tokenizer.ggml.add_bos_token': false,
    'tokenizer.chat_template': chat_template,
  };
}

/** `dir` holds the publisher's `config.json` and tokenizer. `preTokenizer` is llama.cpp's name for how it splits text. */
export async function writeLlamaGguf(
  dir: string,
  preTokenizer: string,
  safetensorsFile: string,
  ggufFile: string,
): Promise<void> {
  const config = await readJson(dir, 'config.json', configSchema);
  const weights: Weight[] = [
    { source: 'model.embed_tokens.weight', name: 'token_embd.weight', shape: [config.vocab_size, config.hidden_size] },
    ...layerWeights(config),
    { source: 'model.norm.weight', name: 'output_norm.weight', shape: [config.hidden_size] },
  ];
  const file = await open(safetensorsFile);
  try {
    const read = await tensorReader(file);
    const tensors = weights.map(
      ({ source, name, shape, heads }): GgufTensor => ({
        name,
        shape,
        type: shape.length > 1 ? 'Q8_0' : 'F32',
        values: async () => interleaved(await read(source), heads),
      }),
    );
    await writeGguf(ggufFile, await metadataOf(dir, config, preTokenizer), tensors);
  } finally {
    await file.close();
  }
}

/** Every matrix from `firstLayer` up has the tensors `.lora_a` and `.lora_b`, whose product is added to it unscaled. */
export async function writeAdapterGguf(
  dir: string,
  firstLayer: number,
  safetensorsFile: string,
  ggufFile: string,
): Promise<void> {
  const matrices = layerWeights(await readJson(dir, 'config.json', configSchema), firstLayer);
  const tensors: GgufTensor[] = [];
  const file = await open(safetensorsFile);
  try {
    const read = await tensorReader(file);
    for (const { source, name, heads } of matrices.filter(({ shape }) => shape.length > 1)) {
      for (const part of ['lora_a', 'lora_b']) {
        const tensor = await read(`${source}.${part}`);
        const values = async (): Promise<Float32Array> => interleaved(tensor, part === 'lora_b' ? heads : undefined);
        tensors.push({ name: `${name}.${part}`, shape: tensor.shape, type: 'F16', values });
      }
    }
  } finally {
    await file.close();
  }
  const metadata = {
    'general.architecture': 'llama',
    'general.type': 'adapter',
    'adapter.type': 'lora',
    'adapter.lora.alpha': { float32: tensors[0]?.shape[0] ?? 0 },
  };
  await writeGguf(ggufFile, metadata, tensors);
}
