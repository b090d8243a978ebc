/** The shipped templates, judged by what the simulated car does. */
import t from 'tap';
import { drive, play, shipped, signals } from '../car.js';

const SIDES = '{DriverSide,PassengerSide}';
const window = (place) => `Cabin.Door.${place}.Window.Position`;
const climate = (what, place = '{Row1,Row2}.{Driver,Passenger}') => `Cabin.HVAC.Station.${place}.${what}`;
const ambient = (what) => `Cabin.Light.AmbientLight.{Row1,Row2}.${SIDES}.${what}`;
const DRIVER_WINDOW = window('Row1.DriverSide');
const ALL_WINDOWS = window(`{Row1,Row2}.${SIDES}`);
const SEAT = 'Cabin.Seat.Row1.DriverSide';
const AC = 'Cabin.HVAC.IsAirConditioningActive';
const VOLUME = 'Cabin.Infotainment.Media.Volume';
const WIPERS = 'Body.Windshield.Front.Wiping.Mode';

/** [what changes, wordings, the car beforehand] */
const CASES = [
  [
    { [climate('Temperature')]: 29 },
    [
      '设定二十九度',
      '請幫我把溫度調到２９度。',
      '空调温度切换成二十九',
      'Set the temperature to twenty-nine degrees!',
      'SET THE AC TO 29°C',
      'temperature 29',
    ],
  ],
  [
    { [climate('Temperature')]: 22.5 },
    [
      '温度调到二十二度半',
      '温度调到二十二点五度',
      'set the temperature to twenty two and a half',
      'set the temperature to twenty two point five',
      'make it 22.5 degrees',
      'temperature to 22½',
    ],
  ],
  [
    { [climate('Temperature')]: 20 },
    [
      'set the temperature to 68 Fahrenheit',
      '温度调到华氏68度',
      '温度调低两度',
      'lower the temperature by two degrees',
      'two degrees cooler',
    ],
  ],
  [
    { [climate('Temperature')]: 23 },
    ['调高温度', '温度调高一点', '温度再高一点', 'turn up the temperature', 'make it a bit warmer'],
  ],
  [{ [climate('Temperature')]: 16 }, ['温度调到最低', 'set the temperature to minimum']],
  [{ [climate('Temperature')]: 32 }, ['调高温度', 'warmer'], { [climate('Temperature')]: 31.5 }],
  [
    { [climate('Temperature', 'Row1.Passenger')]: 25 },
    [
      '副驾温度调到二十五度',
      "set the passenger's temperature to 25",
      'set the temperature to 25 on the passenger side',
    ],
  ],
  [
    { [climate('Temperature', 'Row2.{Driver,Passenger}')]: 21 },
    ['后排温度调低一点', 'lower the temperature in the back'],
  ],
  [
    { [climate('FanSpeed')]: 50 },
    ['风量调到五挡', '风速五档', 'set the fan to level five', 'fan to 5', 'fan speed 50%', '风量调大两挡'],
  ],
  [{ [climate('FanSpeed')]: 100 }, ['风量调到最大', 'fan to max']],
  [{ [climate('FanSpeed')]: 0 }, ['关闭风扇', 'turn off the fan']],
  [{ [climate('AirDistribution')]: 'DOWN' }, ['空调吹脚', 'direct the air to my feet']],
  [
    { [AC]: true },
    ['打开空调', '帮我开一下空调', 'turn on the A/C', 'could you switch the air conditioning on please', 'AC on'],
  ],
  [{ [AC]: false }, ['把空调关了', 'turn the AC off'], { [AC]: true }],
  [{ 'Cabin.HVAC.IsRecirculationActive': true }, ['打开内循环', 'turn on recirculation']],
  [
    { 'Cabin.HVAC.IsRecirculationActive': false },
    ['切换到外循环', 'switch to fresh air'],
    { 'Cabin.HVAC.IsRecirculationActive': true },
  ],
  [{ 'Cabin.HVAC.IsFrontDefrosterActive': true }, ['打开前挡除雾', 'defrost the windshield']],
  [{ 'Cabin.HVAC.IsRearDefrosterActive': true }, ['打开后除霜', 'turn on the rear window defroster']],
  [
    { [DRIVER_WINDOW]: 100 },
    [
      '打开车窗',
      '開啟主駕車窗',
      '降下我这边的车窗',
      'open the window',
      'roll down my window',
      'open the driver side window',
    ],
  ],
  [
    { [DRIVER_WINDOW]: 50 },
    ['车窗开到百分之五十', '车窗开一半', 'open the window halfway', 'open my window to 50 percent'],
  ],
  [
    { [DRIVER_WINDOW]: 60 },
    ['车窗开大一点', 'open the window a bit more', 'lower the window a little'],
    { [DRIVER_WINDOW]: 40 },
  ],
  [
    { [DRIVER_WINDOW]: 20 },
    ['车窗关小一点', '车窗升高一点', 'close the window by 20%', 'window up a bit'],
    { [DRIVER_WINDOW]: 40 },
  ],
  [{ [ALL_WINDOWS]: 100 }, ['打开所有车窗', '把车窗都打开', 'open the windows', 'open all windows']],
  [{ [ALL_WINDOWS]: 0 }, ['关闭全部车窗', 'roll up the windows'], { [ALL_WINDOWS]: 70 }],
  [{ [window('Row2.DriverSide')]: 100 }, ['打开左后车窗', 'open the rear left window']],
  [{ [window(`Row1.${SIDES}`)]: 100 }, ['打开主驾和副驾车窗', '打开前排车窗', 'open the front windows']],
  [{ 'Cabin.Sunroof.Position': 30 }, ['天窗开到30%', 'open the sunroof to thirty percent']],
  [{ 'Cabin.Sunroof.Shade.Position': 100 }, ['打开天窗遮阳帘', 'open the sunroof shade']],
  [{ 'Body.Trunk.Rear.IsOpen': true }, ['打开后备箱', 'pop the trunk']],
  [{ [`Cabin.Door.{Row1,Row2}.${SIDES}.IsLocked`]: false }, ['解锁车门', 'unlock the doors']],
  [{ 'Cabin.IsWindowChildLockEngaged': true }, ['打开儿童锁', 'turn on the child lock']],
  [{ [`${SEAT}.HeatingCooling`]: 67 }, ['座椅加热调到二挡', 'set the seat heating to level two']],
  [{ [`${SEAT}.HeatingCooling`]: -100 }, ['打开座椅通风', 'turn on the seat ventilation']],
  [
    { [`${SEAT}.HeatingCooling`]: -33 },
    ['座椅通风调低一点', 'turn down the seat ventilation'],
    { [`${SEAT}.HeatingCooling`]: -67 },
  ],
  [{ 'Cabin.Seat.Row1.PassengerSide.Massage': 100 }, ['打开副驾座椅按摩', "turn on the passenger's seat massage"]],
  [{ [`${SEAT}.Position`]: 140 }, ['座椅往后一点', 'move my seat back']],
  [{ [`${SEAT}.Backrest.Recline`]: 25 }, ['靠背往后调一点', 'recline my seat']],
  [{ 'Cabin.SteeringWheel.IsHeatingOn': true }, ['打开方向盘加热', 'heat the steering wheel']],
  [{ 'Cabin.Fragrance.IsOn': true }, ['打开香氛', 'turn on the fragrance']],
  [{ 'Cabin.Light.IsDomeOn': true }, ['打开顶灯', 'dome light on']],
  [{ 'Cabin.Light.Spotlight.Row1.DriverSide.IsLightOn': true }, ['打开阅读灯', 'turn on my reading light']],
  [{ [ambient('IsLightOn')]: true }, ['打开氛围灯', 'turn on the ambient lighting']],
  [{ [ambient('Intensity')]: 40 }, ['氛围灯调暗一点', 'dim the ambient lights', '氛围灯亮度调到40']],
  [{ [ambient('Color')]: '#0000FF' }, ['氛围灯调成蓝色', 'make the ambient light blue']],
  [{ 'Body.Lights.Beam.Low.IsOn': true }, ['打开大灯', '打开灯光', 'turn on the headlights']],
  [{ 'Body.Lights.Beam.High.IsOn': true }, ['打开远光灯', 'high beams on']],
  [{ 'Body.Lights.Fog.Front.IsOn': true }, ['打开前雾灯', 'turn on the front fog lights']],
  [{ 'Body.Lights.Fog.Rear.IsOn': true }, ['打开后雾灯', 'turn on the rear fog light']],
  [{ 'Body.Lights.Parking.IsOn': true }, ['打开示廓灯', 'turn on the parking lights']],
  [{ 'Body.Lights.Hazard.IsSignaling': true }, ['打开双闪', 'put the hazards on']],
  [{ [`Body.Mirrors.${SIDES}.IsFolded`]: true }, ['折叠后视镜', 'fold the mirrors in']],
  [{ [`Body.Mirrors.${SIDES}.IsHeatingOn`]: true }, ['打开后视镜加热', 'heat the mirrors']],
  [{ [WIPERS]: 'RAIN_SENSOR' }, ['雨刮调到自动', 'set the wipers to auto']],
  [{ [WIPERS]: 'FAST' }, ['雨刮快一点', 'speed up the wipers'], { [WIPERS]: 'MEDIUM' }],
  [{ [VOLUME]: 5 }, ['音量调到五', 'set the volume to five']],
  [{ [VOLUME]: 40 }, ['音量大一点', 'turn up the volume', 'louder']],
  [{ [VOLUME]: 0 }, ['静音', 'mute']],
  [{ 'Cabin.Infotainment.Navigation.Volume': 40 }, ['导航音量调小一点', 'turn the navigation volume down']],
  [{ 'Cabin.Infotainment.HMI.Brightness': 60 }, ['屏幕调暗一点', 'dim the screen']],
  [
    { 'Cabin.Infotainment.Screen.{Center,Passenger}.IsOn': false },
    ['关闭中控屏和副驾屏幕', "turn off the center screen and the passenger's screen"],
  ],
  [
    { [climate('Temperature')]: 23, [`${SEAT}.HeatingCooling`]: -100 },
    ['把空调调到二十三度打开座椅通风', 'set the temperature to 23 and turn on the seat ventilation'],
  ],
  [
    { 'Cabin.Sunroof.Position': 0, [window(`Row2.${SIDES}`)]: 0 },
    ['关闭天窗和后排车窗', 'close the sunroof and both rear windows'],
    { 'Cabin.Sunroof.Position': 50, [ALL_WINDOWS]: 50 },
  ],
];

const CHANGE_NOTHING = [
  '不要打开车窗',
  '别开天窗',
  '天窗开着吗',
  '空调关了？',
  '他说打开车窗',
  '冰箱温度调到五度',
  '温度调到零下二十度',
  '一三四七三八二幺三六八',
  '关闭座椅加热',
  "don't open the window",
  'is the sunroof open?',
  'sunroof open?',
  'is the AC on and the dome light on',
  'open the sunroof, never mind',
  'what happens if I open the trunk',
  'set the temperature to -20',
  'set the temperature to 45',
  'set the fan to level 12',
  'open the rear sunroof',
  '',
  '???',
];

t.test('each wording changes exactly what it asks for', async (t) => {
  const session = drive(t);
  for (const [expected, wordings, before] of CASES) {
    for (const say of wordings) {
      const car = before ? [{ car: signals(before) }] : [];
      const results = await play(session, { reset: true }, ...car, { say, after_ms: 0 });
      t.strictSame(results.at(-1).changed, signals(expected), say);
    }
  }
});

t.test('negations, questions, quotations and values out of range send no frame', async (t) => {
  const session = drive(t);
  for (const say of CHANGE_NOTHING) {
    const [, { frames, reply }] = await play(session, { reset: true }, say);
    t.same(frames, [], say);
    t.not(reply, '');
  }
});

t.test('a window, seat or reading light with no place is the speaker’s own', async (t) => {
  const [{ changed }] = await play(drive(t), { say: '打开车窗打开阅读灯打开座椅加热', seat: 'rear_right' });
  t.strictSame(
    changed,
    signals({
      [window('Row2.PassengerSide')]: 100,
      'Cabin.Light.Spotlight.Row2.PassengerSide.IsLightOn': true,
      'Cabin.Seat.Row2.PassengerSide.HeatingCooling': 100,
    }),
  );
});

t.test('questions are answered from what the car reports', async (t) => {
  const session = drive(t);
  await session.step({ car: signals({ 'Cabin.Sunroof.Position': 40, Speed: 63, [window('Row2.DriverSide')]: 100 }) });
  for (const [say, answer] of [
    ['is the sunroof open?', /40% open/],
    ['天窗开着吗', /40%/],
    ['how fast am I going', /63 km\/h/],
    ['还剩多少油', /60%/],
    ['are the windows closed', /rear.* window is open/],
    ['空调温度是多少', /22度/],
  ]) {
    t.match((await session.step({ say })).reply, answer, say);
  }
});

t.test('every template takes its own example', async (t) => {
  t.same(shipped.grammar.checkExamples(), []);
});
