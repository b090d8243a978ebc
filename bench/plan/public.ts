/** The planner on other people's sentences: the public lines of `bench understand`. */
import type { Configuration } from '../../daemon/app/configuration.js';
import type { LanguageModel } from '../../daemon/plan/pen.js';
import { plannerTuningOf } from '../../daemon/plan/tuning.js';
import { ToolRegistry } from '../../daemon/tools/registry.js';
import { brieferOf, languageOf } from '../../daemon/turn/plan-briefing.js';
import { loadLabels } from '../understand/labels.js';
import { type Line, loadLines } from '../understand/lines.js';
import { inRange } from '../understand/score.js';
import { statesOf, type Trial, Trials } from '../understand/trial.js';
import { type Measured, type Scores, shareOf } from './share.js';
import type { Task } from './tasks.js';
import { failuresOf, type Played, playAll, sessionWith } from './trial.js';

export interface PublicOptions {
  readonly data: string;
  /** The tuning part, in place of the held-out one. */
  readonly tuning?: boolean;
}

/** So that a line which closes or switches off something shows, and so that conditions hold. */
const BUSY_CAR = {
  'Vehicle.Body.Raindetection.Intensity': 10,
  'Vehicle.Cabin.Sunroof.Position': 40,
  'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position': 40,
  'Vehicle.Cabin.HVAC.Station.Row1.Passenger.Temperature': 25,
  'Vehicle.Cabin.HVAC.IsAirConditioningActive': true,
};

function linesOf({ settings }: Configuration, { data, tuning = false }: PublicOptions): Line[] {
  return loadLines(data, loadLabels(), settings).filter(({ heldOut }) => heldOut !== tuning);
}

/** What the planner adds on lines that ask for nothing. Only those that it has a brief for need playing. */
export async function measureIdle(
  configuration: Configuration,
  model: LanguageModel,
  options: PublicOptions,
): Promise<Measured> {
  const { settings, catalogue, map } = configuration;
  const lines = linesOf(configuration, options).filter(({ kind }) => kind === 'nothing');
  const tools = new ToolRegistry(catalogue, { map, read: () => undefined } as never);
  const briefer = brieferOf(configuration, languageOf(configuration), tools, plannerTuningOf(settings));
  const tasks = lines
    .filter(({ text }) => briefer.brief(text))
    .map(
      ({ text }): Task => ({
        kind: 'talk',
        lang: 'en',
        text,
        seat: 'front_left',
        car: BUSY_CAR,
        steps: [],
        spared: [],
      }),
    );
  const planned = (await playAll(configuration, model, tasks)).filter(({ result }) => result.route === 'planner');
  const amongAll = (counts: (one: Played) => boolean) =>
    shareOf(lines, (_, i) => planned[i] !== undefined && counts(planned[i]));
  const asks = ({ result }: Played): boolean => result.awaiting !== null;
  return {
    systems: { with_planner: { idle_changes: amongAll(({ wrong }) => wrong), idle_questions: amongAll(asks) } },
    failures: failuresOf(planned.map((one) => ({ ...one, right: !asks(one) }))),
  };
}

/** Lines that ask for something. One that the planner did not take is the router's alone, and is played once. */
export async function measureCommands(
  configuration: Configuration,
  model: LanguageModel,
  options: PublicOptions,
): Promise<Measured> {
  const states = statesOf(configuration, loadLabels().busy);
  const lines = inRange(linesOf(configuration, options), states[0]).filter(
    ({ kind }) => kind !== 'nothing' && kind !== 'unclear',
  );
  const play = async (planner: LanguageModel | false, known: readonly Trial[] = []): Promise<Trial[]> => {
    const session = sessionWith(configuration, planner);
    const [bench, trials]: [Trials, Trial[]] = [new Trials(session, states), []];
    try {
      for (const [i, line] of lines.entries())
        trials.push(known[i] && known[i].route !== 'planner' ? known[i] : await bench.run(line, [{ say: line.text }]));
    } finally {
      await session.close();
    }
    return trials;
  };
  const scoresOf = (trials: readonly Trial[]): Scores => ({
    commands: shareOf(
      trials.filter((_, i) => lines[i]?.kind === 'doable'),
      ({ mark }) => mark === 'right',
    ),
    commands_wrong: shareOf(trials, ({ mark }) => mark === 'wrong'),
  });
  const planned = await play(model);
  return {
    systems: { router: scoresOf(await play(false, planned)), with_planner: scoresOf(planned) },
    failures: planned.flatMap(({ mark, route }, i) =>
      route === 'planner' && mark !== 'right' ? `${mark}: ${lines[i]?.text}` : [],
    ),
  };
}
