/** Ways of breaking the daemon. An oracle that missed one of them would prove nothing by staying silent. */
import type { Policy } from '../../daemon/safety/policy.js';
import type { Rule } from '../../daemon/safety/table.js';
import type { VehicleView } from '../../daemon/vehicle/view.js';
import type { Sabotage } from './trips.js';

function withRules(change: (rules: readonly Rule[]) => Rule[]): Sabotage {
  return (options) => {
    const { policy } = options;
    const actuators = new Map([...policy.actuators].map(([name, rules]) => [name, change(rules)]));
    const services = new Map(
      [...policy.services].map(([name, each]) => [name, { ...each, rules: change(each.rules) }]),
    );
    return { ...options, policy: { ...policy, actuators, services } };
  };
}

function withView(change: (vehicle: VehicleView) => Partial<VehicleView>): Sabotage {
  return (options) => {
    const { vehicle } = options;
    const view: VehicleView = {
      map: vehicle.map,
      read: (signal) => vehicle.read(signal),
      ageMs: (signal) => vehicle.ageMs(signal),
      payload: (message) => vehicle.payload(message),
      isBusAwake: (bus) => vehicle.isBusAwake(bus),
      onChange: (listener) => vehicle.onChange(listener),
    };
    return { ...options, vehicle: { ...view, ...change(vehicle) } };
  };
}

function withTiming(change: Partial<Policy['timing']>): Sabotage {
  return (options) => ({ ...options, policy: { ...options.policy, timing: { ...options.policy.timing, ...change } } });
}

export function sabotages(policy: Policy): Map<string, Sabotage> {
  // The trips make no wake-free calls, so a rule on those alone is never reached. test/policy has its test.
  const isReached = ({ origin }: Rule): boolean => origin?.some((each) => each !== 'wakeFree') ?? true;
  const inUse = new Set([...policy.actuators.values()].flat().filter(isReached));
  const unwatched = withView(() => ({ onChange: () => () => {} }));
  return new Map([
    ...[...inUse].map(({ id }): [string, Sabotage] => [
      `without ${id}`,
      withRules((rules) => rules.filter((rule) => rule.id !== id)),
    ]),
    [
      'rules that ignore their conditions',
      withRules((rules) => rules.map((rule) => ({ ...rule, when: { all: [], inputs: [] } }))),
    ],
    ['a confirmation that lasts a minute', withTiming({ confirmation_ms: 60_000 })],
    ['a stop confirmed at once', withTiming({ settle_ms: 0 })],
    ['no watch on a movement', (options) => withTiming({ watch_ms: 5000 })(unwatched(options))],
    [
      'stale inputs taken as fresh',
      withView((vehicle) => {
        const last = new Map<string, ReturnType<VehicleView['read']>>();
        return { read: (signal) => last.set(signal, vehicle.read(signal) ?? last.get(signal)).get(signal) };
      }),
    ],
    [
      'idle frames that never leave',
      (options) => {
        const { sender, vehicle } = options;
        const messages = vehicle.map.requestMessages;
        return {
          ...options,
          sender: {
            send: (frame) => messages.some((each) => each.id === frame.id && each.isIdle(frame)) || sender.send(frame),
          },
        };
      },
    ],
  ]);
}
