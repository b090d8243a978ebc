/** Writes what train.py has learnt as a GGUF adapter: `adapter.ts MODEL_DIR STATE_DIR OUT_FILE`. */
import { join } from 'node:path';
import { writeAdapterGguf } from '../../../drivers/formats/llama-gguf.js';

/** As in train.py. */
const FIRST_LAYER = 10;

const [modelDir = '', stateDir = '', file = ''] = process.argv.slice(2);
await writeAdapterGguf(modelDir, FIRST_LAYER, join(stateDir, 'adapter.safetensors'), file);
