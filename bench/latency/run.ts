/** `cabind bench latency`: speech, a whole recording or a text in; a frame, and the reply's first sound, out. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Session } from '../../daemon/cli/replay/session.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import { modelsDir } from '../../daemon/core/settings.js';
import { createRecogniser } from '../../daemon/listen/recogniser.js';
import type { Bench } from '../board/bench.js';
import type { Hardware } from '../board/hardware.js';
import { checkBudgets, figuresOf } from '../report/figures.js';
import type { Outcome } from '../report/section.js';
import { type Clip, type ClipSet, publicClips, publicSet, shippedClips } from './clips.js';
import { type AnswerResult, type NoiseResult, tryAnswers, tryInNoise } from './hardship.js';
import {
  OUR_SIDE,
  type Spread,
  spreadOf,
  TimedRecogniser,
  type Trial,
  timeText,
  tryCommand,
  tryOtherSpeech,
} from './measure.js';
import { findPython, PEER_SET_UP, type Peer, startPeer } from './peer.js';
import { type SpokenReport, spokenFigures, timeSpoken } from './spoken.js';
import { type StartReport, timeStarts } from './start.js';

export type Part = 'text' | 'commands' | 'others' | 'noise' | 'answers' | 'spoken' | 'start';

export interface LatencyOptions {
  readonly parts: readonly Part[];
  readonly data?: string;
  /** A Python to run the peer with, true to find one, or false for no peer. By default it runs if there is data. */
  readonly peer?: string | boolean;
  readonly rounds: number;
  readonly texts: number;
  /** Spoken commands with the models loaded, spoken commands without, and starts of the daemon. */
  readonly warm: number;
  readonly cold: number;
  readonly starts: number;
}

interface Heard {
  readonly file: string;
  readonly label: string;
  readonly heard: string;
}

export interface SideResult {
  readonly side: string;
  readonly ms: Spread;
  readonly right: number;
  readonly commands: number;
  /** This side's median over cabind's. */
  readonly times_slower: number;
}

export interface SetResult {
  readonly name: string;
  readonly right: number;
  readonly commands: number;
  readonly missed: readonly Heard[];
  readonly others: number;
  readonly moved: readonly Heard[];
}

/** What is measured in this process, with no listener. */
interface PipelineReport {
  readonly machine: { cpu: string; cores: number; arch: string; node: string; load_average: number };
  readonly model: string;
  readonly threads: number;
  readonly peer: { ran: true; version: string } | { ran: false; why: string };
  readonly speech: 'real' | 'synthetic';
  readonly audio: readonly SideResult[];
  readonly stages_p50_ms: Readonly<Record<string, number>>;
  readonly sets: readonly SetResult[];
  readonly text_ms?: Spread & { first: number };
  readonly noise?: readonly NoiseResult[];
  readonly answers?: readonly AnswerResult[];
}

export interface LatencyReport extends PipelineReport, Outcome {
  readonly version: 1;
  readonly benchmark: 'latency';
  readonly hardware: Hardware;
  readonly spoken?: SpokenReport | undefined;
  readonly start?: StartReport | undefined;
}

function choosePython({
  parts,
  data,
  peer = data !== undefined,
}: LatencyOptions): { python: string } | { why: string } {
  if (!parts.includes('commands')) return { why: 'no spoken command was timed' };
  if (peer === false) return { why: 'it was not asked for; add --peer' };
  const python = peer === true ? findPython() : peer;
  return python === undefined ? { why: `no Python here has it; set it up with \`${PEER_SET_UP}\`` } : { python };
}

function compareSides(trials: readonly Trial[]): SideResult[] {
  const of = (side: string): Trial[] => trials.filter((trial) => trial.side === side);
  const timeOf = (side: string): Spread =>
    spreadOf(of(side).flatMap(({ ms }) => ms.flatMap(({ whole }) => whole ?? [])));
  return [...new Set(trials.map(({ side }) => side))].map((side) => ({
    side,
    ms: timeOf(side),
    right: of(side).filter(({ right }) => right).length,
    commands: of(side).length,
    times_slower: Number((timeOf(side).p50 / timeOf(OUR_SIDE).p50).toFixed(2)),
  }));
}

function stageMedians(trials: readonly Trial[]): Record<string, number> {
  const rounds = trials.filter(({ side }) => side === OUR_SIDE).flatMap(({ ms }) => ms);
  const stages = [...new Set(rounds.flatMap(Object.keys))].filter((stage) => stage !== 'whole');
  return Object.fromEntries(stages.map((stage) => [stage, spreadOf(rounds.flatMap((ms) => ms[stage] ?? [])).p50]));
}

async function judgeSet(
  session: Session,
  { name, clips }: ClipSet,
  trials: readonly Trial[],
  parts: readonly Part[],
): Promise<SetResult> {
  const ours = trials.filter(({ side, clip }) => side === OUR_SIDE && clips.includes(clip));
  const missed = ours
    .filter(({ right }) => !right)
    .map(({ clip, heard }) => ({ file: basename(clip.file), label: clip.label, heard }));
  const others = clips.filter(({ command }) => !command && parts.includes('others'));
  const moved: Heard[] = [];
  for (const clip of others) {
    const heard = await tryOtherSpeech(session, clip);
    if (heard !== undefined) moved.push({ file: basename(clip.file), label: clip.label, heard });
  }
  return { name, right: ours.length - missed.length, commands: ours.length, missed, others: others.length, moved };
}

async function runPipeline(bench: Bench, options: LatencyOptions): Promise<PipelineReport> {
  const { parts, data } = options;
  const needsData = parts.find((part) => part === 'noise' || part === 'answers');
  if (needsData && data === undefined) {
    throw new InputError({ message: `the part ${needsData} needs public recordings`, remedy: 'Give --data DIR' });
  }
  const { settings, configuration, progress: onProgress } = bench;
  const { cpu, cores, arch, node, load_average } = bench.hardware;
  const machine = { cpu, cores, arch, node, load_average };
  const { grammar } = configuration;
  const { model, threads } = settings.recogniser;
  const log = createLogger('warn');
  const recogniser = new TimedRecogniser(createRecogniser({ settings, grammar, modelsDir: modelsDir(), log }));
  const session = new Session({ configuration, recogniser, log });
  const scratchDir = mkdtempSync(join(tmpdir(), 'cabind-bench-'));
  let peer: Peer | undefined;
  try {
    // Text comes first, so that its first command meets cold code.
    const text = parts.includes('text')
      ? await timeText(session, grammar.automaton, options.texts, settings.limits.utterance_chars)
      : undefined;

    const sentences = parts.some((part) => part === 'commands' || part === 'others' || part === 'noise');
    const spoken = sentences || parts.includes('answers');
    if (spoken) {
      onProgress('loading the model and the clips');
      await recogniser.warm();
    }
    const shipped = shippedClips();
    const sets = !sentences ? [] : data === undefined ? [shipped] : publicClips(data, scratchDir);
    const commands = sets.flatMap(({ clips }) => clips.filter(({ command }) => command));
    const choice = choosePython(options);
    if ('python' in choice) peer = await startPeer(choice.python, threads);

    const trials: Trial[] = [];
    if (parts.includes('commands')) {
      onProgress('timing spoken commands');
      // The warm-up: cabind hears every shipped clip, and the peer, which compiles nothing as it runs, hears one.
      for (const [index, clip] of shipped.clips.entries()) {
        await tryCommand(session, recogniser, index === 0 ? peer : undefined, clip, 1);
      }
      for (const clip of commands) trials.push(...(await tryCommand(session, recogniser, peer, clip, options.rounds)));
    }
    if (spoken) onProgress('playing the other recordings');
    const results: SetResult[] = [];
    for (const set of sets) results.push(await judgeSet(session, set, trials, parts));
    const setNamed = (name: string): Clip[] => publicSet(data ?? '', name, scratchDir);
    const noise = parts.includes('noise')
      ? await tryInNoise(session, recogniser, commands, setNamed('noise'))
      : undefined;
    const answers = parts.includes('answers') ? await tryAnswers(session, setNamed('words-en')) : undefined;
    return {
      machine,
      model,
      threads,
      peer: 'why' in choice ? { ran: false, why: choice.why } : { ran: true, version: peer?.version ?? '' },
      speech: options.data === undefined ? 'synthetic' : 'real',
      audio: compareSides(trials),
      stages_p50_ms: stageMedians(trials),
      sets: results,
      text_ms: text,
      noise,
      answers,
    };
  } finally {
    peer?.close();
    await session.close();
    rmSync(scratchDir, { recursive: true, force: true });
  }
}

export async function runLatency(bench: Bench, options: LatencyOptions): Promise<LatencyReport> {
  const pipeline = await runPipeline(bench, options);
  const start = options.parts.includes('start') ? await timeStarts(bench, options.starts) : undefined;
  const spoken = options.parts.includes('spoken') ? await timeSpoken(bench, options) : undefined;
  const {
    text_ms: text,
    audio: [ours],
  } = pipeline;
  const figures = {
    ...(text && figuresOf('text', { p50_ms: text.p50, p99_ms: text.p99 })),
    ...(ours &&
      figuresOf('recording', { p50_ms: ours.ms.p50, p95_ms: ours.ms.p95, missed: ours.commands - ours.right })),
    ...(start && figuresOf('start', { ready_ms: start.ready_ms, first_command_ms: start.first_command_ms })),
    ...(spoken && spokenFigures(spoken)),
  };
  const failures = [
    ...(start?.first_command_ms === null ? ['the command that was spoken at the start was not obeyed'] : []),
    ...(spoken?.missed.length === options.warm + options.cold ? ['no spoken command was obeyed'] : []),
  ];
  const budgets = checkBudgets(figures, bench.tuning.budgets);
  return {
    version: 1,
    benchmark: 'latency',
    hardware: bench.hardware,
    ...pipeline,
    start,
    spoken,
    figures,
    budgets,
    failures,
  };
}
