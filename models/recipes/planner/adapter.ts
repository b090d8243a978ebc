/** Writes what train.py has learnt as a GGUF adapter: `adapter.ts MODEL_DIR STATE_DIR OUT_FILE [FIRST_LAYER]`. */
import { join } from 'node:path';
import { writeAdapterGguf } from '../../../drivers/formats/llama-gguf.js';

/** As in train.py. */
const FIRST_LAYER = 10;

const [modelDir = '', stateDir = '', file = '', firstLayer = FIRST_LAYER] = process.argv.slice(2);
await writeAdapterGguf(modelDir, Number(firstLayer), join(stateDir, 'adapter.safetensors'), file);
