/** The entry point of the verifier's process. It holds the model and no handle on the bus. */
import { serve } from '../../core/remote.js';
import { loadVerifier } from './verifier.js';

serve(loadVerifier);
