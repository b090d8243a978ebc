/** Chooses what the encoder reads: the sound itself, and a few frames that stand for the rest of its 30 s. */
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { FRAME_SAMPLES, type SoundWindow, TRAINED_FRAMES } from '../../drivers/onnx/whisper-types.js';
import type { Tuning } from './tuning.js';

/** Groups of positions at which silence ends up alike inside the encoder, each led by its most typical members. */
export type SilenceGroups = readonly (readonly number[])[];

/** Whisper's features move with the level, so every recording is brought to the same peak. */
const PEAK = 0.5;
/** The convolutions see two frames each way, so of four silent frames the second sees nothing else. */
const SILENT_FRAMES = 4;
/** A one-pole high-pass filter at about 13 Hz, which removes a microphone's offset. */
const OFFSET_DECAY = 0.995;

function framesIn(ms: number): number {
  return Math.round((ms * SAMPLE_RATE_HZ) / 1000 / FRAME_SAMPLES);
}

/** An editor's padding goes to the very sample, so that it cannot even shift the frames. */
function withoutPadding(samples: Float32Array): Float32Array {
  const sounds = (sample: number): boolean => sample !== 0;
  return samples.subarray(Math.max(0, samples.findIndex(sounds)), samples.findLastIndex(sounds) + 1);
}

function withoutOffset(samples: Float32Array): Float32Array {
  const result = new Float32Array(samples.length);
  const opening = samples.subarray(0, FRAME_SAMPLES);
  let offset = opening.reduce((sum, sample) => sum + sample, 0) / opening.length;
  for (let i = 0; i < samples.length; i++) {
    result[i] = (samples[i] as number) - offset;
    offset += (1 - OFFSET_DECAY) * (result[i] as number);
  }
  return result;
}

function levelsDbfs(samples: Float32Array): number[] {
  const levels: number[] = [];
  for (let start = 0; start + FRAME_SAMPLES <= samples.length; start += FRAME_SAMPLES) {
    let energy = 0;
    for (let i = start; i < start + FRAME_SAMPLES; i++) energy += (samples[i] as number) ** 2;
    levels.push(10 * Math.log10(energy / FRAME_SAMPLES));
  }
  return levels;
}

/** The recording without its silent ends, or undefined if it is all silence. */
export function audiblePart(recording: Float32Array, tuning: Tuning['window']): Float32Array | undefined {
  const samples = withoutOffset(withoutPadding(recording));
  const levels = levelsDbfs(samples);
  const peakDbfs = Math.max(...levels);
  if (!(peakDbfs > tuning.silent_below_dbfs)) return undefined;
  const audible = (level: number): boolean => level > peakDbfs - tuning.trim_below_peak_db;
  const margin = framesIn(tuning.trim_margin_ms);
  const first = Math.max(0, levels.findIndex(audible) - margin);
  return samples.subarray(first * FRAME_SAMPLES, (levels.findLastIndex(audible) + 1 + margin) * FRAME_SAMPLES);
}

/**
 * Whisper parks attention on certain frames of the silence that pads its input, and loops or says nothing
 * without them. One frame of each kind, weighted by how many there are, serves as well as all of them.
 */
export function windowOf(sound: Float32Array, silence: SilenceGroups, tuning: Tuning['window']): SoundWindow {
  const soundFrames = Math.ceil(sound.length / FRAME_SAMPLES);
  const lead = Math.max(0, Math.min(framesIn(tuning.lead_ms), TRAINED_FRAMES - soundFrames));
  const length = lead + soundFrames + framesIn(tuning.trail_ms);
  const samples = new Float32Array((length + SILENT_FRAMES) * FRAME_SAMPLES);
  let peak = 0;
  for (let i = 0; i < sound.length; i++) peak = Math.max(peak, Math.abs(sound[i] as number));
  for (let i = 0; i < sound.length; i++) samples[lead * FRAME_SAMPLES + i] = ((sound[i] as number) * PEAK) / peak;

  const frames = Array.from({ length: Math.min(length, TRAINED_FRAMES) }, (_, frame) => frame);
  const positions = [...frames];
  const logWeights = frames.map(() => 0);
  for (const group of silence) {
    const members = group.filter((position) => position >= length);
    const [position] = members;
    if (position === undefined) continue;
    // The very last frame differs from the others, since it sees the edge of the input.
    frames.push(position === TRAINED_FRAMES - 1 ? length + SILENT_FRAMES - 1 : length + 1);
    positions.push(position);
    logWeights.push(Math.log(members.length));
  }
  return {
    samples,
    frames: Int32Array.from(frames),
    positions: Int32Array.from(positions),
    logWeights: Float32Array.from(logWeights),
  };
}
