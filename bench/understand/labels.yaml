# From the public sets' own labels to signals. It was written from the labels and the reference car's signals, and
# uses nothing of the router. In each table the first pattern that matches wins.
version: 1

# Lines (from 1) that were read before the split. They, and lines of the same pattern, are tuning lines.
seen:
  mac-slu-zh: { first: 270 }
  vehicle-settings-en:
    lines:
      [
        18,
        47,
        76,
        101,
        177,
        183,
        209,
        233,
        238,
        243,
        251,
        283,
        357,
        460,
        517,
        709,
        769,
        820,
        838,
        885,
        966,
        991,
        1059,
        1101,
        1342,
        1382,
        1396,
        1418,
        1523,
        1556,
        1635,
        1638,
        1684,
        1720,
        1775,
        1793,
        1817,
        1860,
        1875,
        1892,
        1902,
        1910,
        1989,
        2090,
        2182,
        2206,
        2328,
        2374,
        2429,
        2486,
        2528,
        2601,
        2726,
        2817,
        2832,
        2895,
        2988,
        3008,
        3036,
        3070,
        3110,
        3123,
        3144,
        3194,
        3222,
        3223,
        3225,
        3312,
        3314,
        3395,
        3410,
        3458,
        3491,
        3546,
        3588,
        3596,
        3649,
        3683,
        3762,
        3766,
        3845,
        3869,
        3935,
        3942,
        3997,
        4012,
        4059,
        4062,
        4091,
        4103,
        4115,
        4135,
        4140,
        4160,
        4166,
        4199,
        4209,
        4250,
        4268,
        4323,
        4421,
        4436,
        4490,
        4492,
        4496,
        4530,
        4542,
        4559,
        4599,
        4663,
        4670,
        4734,
        4737,
        4814,
        4826,
        4843,
        4860,
        4977,
        4989,
        5037,
      ]

# A line is also tried on a car in this state if need be: "close the window" shows nothing when it is shut.
busy:
  Cabin.Door.*.*.Window.Position: 40
  Cabin.Sunroof.**: 40
  Cabin.Door.*.*.IsLocked: false
  Cabin.Seat.*.*.Massage: 67
  Cabin.Seat.*.DriverSide.HeatingCooling: -67
  Cabin.Seat.*.PassengerSide.HeatingCooling: 67
  Cabin.HVAC.Station.*.*.AirDistribution: DOWN
  Cabin.HVAC.Is*: true
  Cabin.IsWindowChildLockEngaged: true
  Cabin.{Fragrance,AirPurifier,WirelessCharger,SteeringWheel}.*: true
  Cabin.Light.**.{IsDomeOn,IsLightOn}: true
  Cabin.Infotainment.Screen.HeadUp.IsOn: true
  Body.{Lights,Trunk,Mirrors}.**: true
  Body.Windshield.Front.Wiping.Mode: MEDIUM

# `on` and `off` are a value, or the least and the most that will do. `own`: the speaker's seat unless one is named.
functions:
  window: { signal: "Cabin.Door.{seat}.Window.Position", own: true, "on": 100, "off": 0, range: [0, 100] }
  sunroof: { signal: Cabin.Sunroof.Position, "on": 100, "off": 0, range: [0, 100] }
  shade: { signal: Cabin.Sunroof.Shade.Position, "on": 100, "off": 0, range: [0, 100] }
  trunk: { signal: Body.Trunk.Rear.IsOpen }
  lock: { signal: "Cabin.Door.{seat}.IsLocked" }
  unlock: { signal: "Cabin.Door.{seat}.IsLocked", "on": false, "off": true }
  child_lock: { signal: Cabin.IsWindowChildLockEngaged }
  ac: { signal: Cabin.HVAC.IsAirConditioningActive }
  temperature: { signal: "Cabin.HVAC.Station.{station}.Temperature", range: [16, 32] }
  fan: { signal: "Cabin.HVAC.Station.{station}.FanSpeed", "on": [10, 100], "off": 0, range: [0, 100], levels: 10 }
  direction: { signal: "Cabin.HVAC.Station.{station}.AirDistribution" }
  recirculation: { signal: Cabin.HVAC.IsRecirculationActive }
  fresh_air: { signal: Cabin.HVAC.IsRecirculationActive, "on": false, "off": true }
  front_defrost: { signal: Cabin.HVAC.IsFrontDefrosterActive }
  rear_defrost: { signal: Cabin.HVAC.IsRearDefrosterActive }
  fragrance: { signal: Cabin.Fragrance.IsOn }
  purifier: { signal: Cabin.AirPurifier.IsOn }
  charger: { signal: Cabin.WirelessCharger.IsOn }
  hud: { signal: Cabin.Infotainment.Screen.HeadUp.IsOn }
  seat_heating:
    { signal: "Cabin.Seat.{seat}.HeatingCooling", own: true, "on": [1, 100], "off": 0, range: [0, 100], levels: 3 }
  seat_cooling:
    {
      signal: "Cabin.Seat.{seat}.HeatingCooling",
      own: true,
      "on": [1, 100],
      "off": 0,
      range: [0, 100],
      levels: 3,
      negated: true,
    }
  massage: { signal: "Cabin.Seat.{seat}.Massage", own: true, "on": [1, 100], "off": 0, range: [0, 100], levels: 3 }
  seat_travel: { signal: "Cabin.Seat.{seat}.Position", own: true, range: [0, 300] }
  recline: { signal: "Cabin.Seat.{seat}.Backrest.Recline", own: true, range: [0, 90] }
  wheel_heating: { signal: Cabin.SteeringWheel.IsHeatingOn }
  dome: { signal: Cabin.Light.IsDomeOn }
  reading: { signal: "Cabin.Light.Spotlight.{seat}.IsLightOn", own: true }
  ambient: { signal: "Cabin.Light.AmbientLight.{seat}.IsLightOn" }
  ambient_brightness: { signal: "Cabin.Light.AmbientLight.{seat}.Intensity", range: [1, 100], levels: 10 }
  ambient_color: { signal: "Cabin.Light.AmbientLight.{seat}.Color" }
  headlights: { signal: Body.Lights.Beam.Low.IsOn, may_follow: Body.Lights.Beam.High.IsOn }
  high_beam: { signal: Body.Lights.Beam.High.IsOn }
  fog: { signal: Body.Lights.Fog.Front.IsOn, may_follow: Body.Lights.Fog.Rear.IsOn }
  rear_fog: { signal: Body.Lights.Fog.Rear.IsOn }
  parking: { signal: Body.Lights.Parking.IsOn }
  hazard: { signal: Body.Lights.Hazard.IsSignaling }
  mirror_fold: { signal: "Body.Mirrors.{side}.IsFolded" }
  mirror_unfold: { signal: "Body.Mirrors.{side}.IsFolded", "on": false, "off": true }
  mirror_heating: { signal: "Body.Mirrors.{side}.IsHeatingOn" }
  wipers:
    {
      signal: Body.Windshield.Front.Wiping.Mode,
      "on": [1, 3],
      "off": 0,
      range: [0, 3],
      names: ["OFF", SLOW, MEDIUM, FAST],
    }
  volume: { signal: Cabin.Infotainment.Media.Volume, "on": [1, 100], "off": 0, range: [0, 100] }
  mute: { signal: Cabin.Infotainment.Media.Volume, "on": 0, "off": [1, 100] }
  navigation_volume: { signal: Cabin.Infotainment.Navigation.Volume, "on": [1, 100], "off": 0, range: [0, 100] }
  screen: { signal: Cabin.Infotainment.Screen.Center.IsOn }
  passenger_screen: { signal: Cabin.Infotainment.Screen.Passenger.IsOn }
  screen_brightness: { signal: Cabin.Infotainment.HMI.Brightness, range: [0, 100], levels: 10 }

# A request is written as "PLACE;OBJECT;FUNCTION;MODE;ASPECT;OTHER;OPERATION;VALUE". A thing that no pattern takes is
# one that the car lacks. `unclear` has no single right answer on this car, and is not scored.
mac-slu-zh:
  things:
    - [";(查看|查询|查)[^;]*;[^;]*$", nothing]
    - ["^(三排|第三排)", nothing]
    - [
        ";窗帘;|;座椅;[竖直立]+;|;天窗;通风;|^;;;;(颜色|度);|(音量|声音);(系统|你的);|;播报音量;|;后视镜;;内循环",
        unclear,
      ]
    - ["^[^;]*;(车上)?(车窗|窗|窗户|窗子|玻璃|车玻璃|窗户玻璃);(通风)?;;(幅度)?;;", window]
    - ["^[^;]*;天窗;;;(幅度)?;;", sunroof]
    - ["^[^;]*;(天窗)?遮阳帘;;;(幅度)?;;", shade]
    - ["^[^;]*;(后备箱|尾门|后尾门);;;;;", trunk]
    - ["^[^;]*;(车门|门|车)?;(闭锁|上锁|锁车);;;;", lock]
    - ["^[^;]*;(车门|门|车)?;解锁;;;;", unlock]
    - ["^[^;]*;(儿?童锁;|;儿?童锁);;;;", child_lock]
    - ["^[^;]*;(空调)?;;内循环(模式)?;[^;]*;;", recirculation]
    - ["^[^;]*;(空调)?;;外循环(模式)?;[^;]*;;", fresh_air]
    - ["^[^;]*;(空调)?;;(制冷|AC)(模式)?;[^;]*;;(打开|开启|开|关闭|关|关掉);$", ac]
    - ["^[^;]*;(空调)?;(通风|加热);[^;]*;[^;]*;;", unclear]
    - ["^[^;]*;(空调)?;;(暖风|制热|制冷|冷风|热风|通风)(模式)?;", unclear]
    - ["^[^;]*;(空调)?;;;温度;;", temperature]
    - ["^[^;]*;(空调)?;;;(风|风量|风力|风速|风力等级);;", fan]
    - ["^[^;]*;(空调)?;;;风向;;", direction]
    - ["^[^;]*;空调;;;;;[^;]*;$", ac]
    - ["^[^;]*;空调;;;;;", unclear]
    - ["^后[^;]*;[^;]*;(除雾|除霜);;;;", rear_defrost]
    - ["^[^;]*;(后视镜|反光镜);(加热|除雾);;;;", mirror_heating]
    - ["^[^;]*;[^;]*;(除雾|除霜|车窗起雾了);;;;", front_defrost]
    - ["^[^;]*;香氛;;;;;", fragrance]
    - ["^[^;]*;(空气净化器?;|;空气净化);;;;", purifier]
    - ["^[^;]*;(无线充电;|;无线充电);;;;", charger]
    - ["^[^;]*;(HUD|抬头显示);;;;;", hud]
    - ["^[^;]*;(座椅|座位|椅);加热;;(温度|挡位|档位)?;;", seat_heating]
    - ["^[^;]*;(座椅|座位|椅);通风;;(风|风量|风速|挡位|档位)?;;", seat_cooling]
    - ["^[^;]*;(座椅|座位|椅)?;按摩;;(强度|力度|挡位|档位)?;;", massage]
    - ["^[^;]*;(座椅|座位);;;方向;;[^;]*;.*[前后]", seat_travel]
    - ["^[^;]*;(座椅)?(靠背|椅背);;;(方向|角度);;", recline]
    - ["^[^;]*;方向盘;加热;;;;", wheel_heating]
    - ["^[^;]*;((室内|车内)?顶灯|车内灯);;;;;", dome]
    - ["^[^;]*;阅读灯;;;;;", reading]
    - ["^[^;]*;(车内)?氛围灯;;;;;", ambient]
    - ["^[^;]*;(车内)?氛围灯;;;亮度;;", ambient_brightness]
    - ["^[^;]*;((车内)?氛围灯|灯);;;颜色;;", ambient_color]
    - ["^[^;]*;(大灯|近光灯?|车灯);;;;;", headlights]
    - ["^[^;]*;远光灯?;;;;;", high_beam]
    - ["^(后;|;后)雾灯;;;;;", rear_fog]
    - ["^[^;]*;前?雾灯;;;;;", fog]
    - ["^[^;]*;(示廓|示宽|轮廓|位置|小)灯;;;;;", parking]
    - ["^[^;]*;双闪灯?;;;;;", hazard]
    - ["^[^;]*;(灯|灯光|液晶屏);;;;;", unclear]
    - ["^[^;]*;外?后视镜;折叠;;;;", mirror_fold]
    - ["^[^;]*;外?后视镜;(展开)?;;;;", mirror_unfold]
    - ["^前?;雨[刮刷]器?;;;(间隔|速度)?;;", wipers]
    - ["^[^;]*;;;;(音量|声音|声);导航;", navigation_volume]
    - ["^(车内|全部|全车)?;;;;(音量|声音|声);(多媒体|媒体|音乐)?;", volume]
    - ["^(车内|全部|全车)?;;;静音;[^;]*;;", mute]
    - ["^副驾[^;]*;(屏幕|屏|娱乐屏);;;;;", passenger_screen]
    - ["^;(屏幕|中控屏|主显示屏|显示屏|大屏);;;;;", screen]
    - ["^(主驾)?;(屏幕|中控屏|主显示屏|显示屏|大屏)?;;;亮度;;", screen_brightness]
  places:
    - [主副, [front_left, front_right]]
    - [左后|后排左|二排左, [rear_left]]
    - [右后|后排右|二排右, [rear_right]]
    - [主驾|左前|驾驶员|司机, [front_left]]
    - [副驾|右前, [front_right]]
    - [前|一排, [front_left, front_right]]
    - [后|二排, [rear_left, rear_right]]
    - [左, [front_left, rear_left]]
    - [右, [front_right, rear_right]]
    - [所有|全|整车|四, [front_left, front_right, rear_left, rear_right]]
  # These see "FUNCTION;OPERATION;VALUE".
  changes:
    - ["^direction;(禁止|关)|吹.吹", nothing]
    - ["^direction;.*(脸|面|人)", =MIDDLE]
    - ["^direction;.*(脚|足)", =DOWN]
    - ["^direction;.*(窗|玻璃)", =UP]
    - ["^ambient_color;.*色", changed]
    - ["^window;.*(上升|升起|升上).*;(底|顶)?$", "off"]
    - ["^window;(降下|下降|摇下);底?$", "on"]
    - ["^(seat_travel|recline);.*最前", min]
    - ["^(seat_travel|recline);.*最后", max]
    - ["^(seat_travel|recline);.*前", down]
    - ["^(seat_travel|recline);.*(后|倒)", up]
    - ['^(sunroof|window);.*;(minor|\+)$', unclear]
    - [";(mid|中|high|low)$|;中挡$", unclear]
    - ["最(大|高|亮|热|强|快)|max", max]
    - ["最(小|低|暗|冷|弱|慢)|min$", min]
    - ["太(大|高|亮|热)|;大声$", down]
    - ["太(小|低|暗|冷)", up]
    - ['高|大|亮|快|强|加|升|;\+$', up]
    - ["低|小|暗|慢|弱|减|降|;-$", down]
    - [";[^;]*;.*[0-9一二两三四五六七八九十半]", set]
    - [";(打开|开启|开|开一下|开下|启动|开始|开开|切换|切换成|切换到|调|调到|调成|调为|改为);$", "on"]
    - [";(给?关闭(一下)?|关|关掉|关了|关上|关下|关一下|取消);$", "off"]

# A request is written as "SETTINGS;VALUES;AMOUNT;UNIT".
vehicle-settings-en:
  things:
    - [
        "alert|alarm|brak|collision|crash|pedestrian|traffic|lane|blind|park|equalizer|treble|bass|midrange|surround|tire|^[^;]*(notif|warn|detect|monitor|check)",
        nothing,
      ]
    - ["sync|linked|auto|comfort|economy|fan only|;fan;", nothing]
    - ["^[^;]*(mirror|mirros)[^;]*;[^;]*(cool|cold)", unclear]
    - ["^[^;]*mirror", mirror_heating]
    - ["side (window|glass)|^[^;]*max[^;]* defrost", unclear]
    - ["^[^;]*(direction|delivery|air ?flow|air mode)[^;]*;[^;]*(windshield|windscreen|floor|feet)", direction]
    - [
        "^[^;]*(rear|back)[^;]*(defrost|defog|demist|windshield)|^[^;]*(rear|back)[^;]*;[^;]*(defrost|defog|demist)",
        rear_defrost,
      ]
    - ["defrost|defog|demist|fog removal", front_defrost]
    - ["fresh air", unclear]
    - ["circulat", recirculation]
    - ["^[^;]*(temp)", temperature]
    - ["^[^;]*volume|^;[^;]*(loud|quiet|mute|silent)", volume]
    - ["^[^;]*(fan|blower)", fan]
    - ['^[^;]*(a/c|\bac\b|air conditioning|hvac|climate)[^;]*;[^;]*;;$', ac]
    - [
        "^(driver|passenger|co-driver|front|rear|back|left|right|side|combined|'s|s| )*;[^;]*(warm|cool|hot|cold|heat up)[^;]*;",
        temperature,
      ]
    - [
        '^[^;]*(heat|cool|vent|air|a/c|\bac\b|hvac|climate|steering|wheel)|^(driver|passenger|co-driver|front|rear|back|left|right|side|combined|speed|''s|s| )*;',
        unclear,
      ]
  places:
    - [(rear|back) left|left (rear|back), [rear_left]]
    - [(rear|back) right|right (rear|back), [rear_right]]
    - [front right|right front, [front_right]]
    - [front left|left front, [front_left]]
    - [front, [front_left, front_right]]
    - [rear|back, [rear_left, rear_right]]
    - [co-driver|passenger, [front_right]]
    - [driver, [front_left]]
    - [left, [front_left]]
    - [right, [front_right]]
  changes:
    - ["^direction;.*( and |off)", nothing]
    - ["^direction;.*wind(shield|screen)", =UP]
    - ["^direction;.*(floor|feet)", =DOWN]
    - ["^ac;.*(windshield|floor|vent|roof|cool|warm|up$|down$|low|high)(?<!start up|shut down)", unclear]
    - ["^(temperature|fan|volume);[^;]*;all the way", unclear]
    - ["^(temperature|fan|volume);.*;max", max]
    - ["^(temperature|fan|volume);.*;min(imum)?$", min]
    - ["^volume;.*unmute", "on"]
    - ["^volume;.*(mute|silent)", "off"]
    - [
        ';(.* )?(off|deactivated?|disabled?|stop|close|get rid of|shut down|cancel|quit|exit|disconnect|disengage)\b[^;]*;$',
        "off",
      ]
    - [';(.* )?(on|activated?|enabled?|start|open|begin|engage|allow|use|initiate|resume)\b[^;]*;$', "on"]
    - ["^(temperature|fan|volume);.*(up|raise|rise|increase|increment|hike|boost|higher|loud|warm|hot|crank)", up]
    - ["^(temperature|fan|volume);.*(down|lower|drop|decrease|decrement|reduce|quiet|cool|cold)", down]
    - ["^(temperature|fan|volume);[^;]*;.", set]
    - ["^(recirculation|.*defrost|mirror_heating);.*(circulat|defrost|defog|demist|warm|heat)", "on"]
  # The labels do not tell "up to 5" from "up by 5". A word before the amount does.
  absolute: '\b(to|two|too|2|at|level|stage) $'
  # Remarks, by their first value.
  remarks:
    - [
        "^[^;]*(hand|steering|wheel|feet|head|body|mirror|window|glass|windshield|fuel|gas|petrol|diesel|tire|tank)",
        unclear,
      ]
    - ["^[^;]*;(cold|cool|chill|freez|froz|frigid|frost|nippy|shiver)", up]
    - ["^[^;]*;(hot|warm|toasty|balmy|burning|oven|furnace)", down]

# CLINC150's intents that may rightly reach the car.
clinc150-en: { may_act: [change_volume, smart_home] }
