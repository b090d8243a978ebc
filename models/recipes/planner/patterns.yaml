# Model-written sentence patterns for training. bench/plan/tasks.ts explains the form, and bench/plan/tasks.yaml has others.
version: 1
parts:
  degrees: [18, 19, 20, 21, 23, 24, 25, 26]
  level: [1, 2, 3]
  percent: [20, 50, 70, 80]
  kmh: [30, 40, 50]
  count: [3, 4, 5, 6]
  noise:
    - { en: "(briskly|swiftly|mate o mine|somehow|sharpish|kindly sir|today|boss|sweetheart|urgently|straightaway|carefully|genuinely|frankly|gradually|simply|pronto|champ)", zh: "(妥妥|痛痛快快|乖乖|赶趟|速速|随手|姑且|果断|立马|干脆)" }
  why:
    - { en: "(for the trip|for comfort|to save energy|so we stay comfy|for the journey|for a change|for good measure|to help us relax|for grandpa|this morning)", zh: "(省省电|图个清静|舒坦舒坦|解解乏|换换心情|路途遥远)" }
  elsewhere:
    - { en: "(attic|porch|hallway|basement|office|laptop|tablet|barn|hotel|shed|aquarium|greenhouse|server|nursery|soup|pool|projector)", zh: "(阳台|书房|酒店|宿舍|平板|鱼缸|教室|仓库|楼道|投影仪)" }
  person:
    - { en: "(my uncle|the mechanic|people|nobody|the dealer|my neighbor|tourists|the manual)", zh: "(我舅舅|修理工|邻居|销售|教练|说明书)" }
  zone:
    - { en: "(rear|back)", zh: "(后排|后面)", plan: rear }
    - { en: "passenger['s]", zh: "副驾[驶]", plan: passenger }
    - { en: "driver['s]", zh: "主驾", plan: driver }
    - { en: rear left, zh: 左后, plan: rear left }
    - { en: rear right, zh: 右后, plan: rear right }
  switch:
    - { en: "(AC|air conditioning)", zh: 空调, plan: air conditioning }
    - { en: recirculation, zh: 内循环, plan: recirculation }
    - { en: fragrance, zh: 香氛, plan: fragrance }
    - { en: air purifier, zh: 净化器, plan: air purifier }
    - { en: dome light, zh: 顶灯, plan: dome light }
    - { en: ambient light, zh: 氛围灯, plan: ambient light }
    - { en: reading light, zh: 阅读灯, plan: reading light }
    - { en: seat heating, zh: 座椅加热, plan: seat heating }
    - { en: seat ventilation, zh: 座椅通风, plan: seat ventilation }
    - { en: massage, zh: 按摩, plan: massage }
    - { en: steering wheel heating, zh: 方向盘加热, plan: steering wheel heating }
    - { en: mirror heating, zh: 后视镜加热, plan: mirror heating }
    - { en: defroster, zh: 除雾, plan: front defrost }
    - { en: head-up display, zh: 抬头显示, plan: head up display }
  opening:
    - { en: sunroof, zh: 天窗, plan: sunroof }
    - { en: window, zh: "(车窗|窗户)", plan: window }
    - { en: sunshade, zh: 遮阳帘, plan: sunshade }
  dial:
    - { en: temperature, zh: 温度, plan: temperature }
    - { en: "fan [speed]", zh: 风量, plan: fan }
    - { en: volume, zh: 音量, plan: volume }
    - { en: screen brightness, zh: 屏幕亮度, plan: screen brightness }
  zoned:
    - { en: temperature, zh: 温度, plan: temperature }
    - { en: "fan [speed]", zh: 风量, plan: fan }
    - { en: "(seat heating|heated seat)", zh: 座椅加热, plan: seat heating }
    - { en: window, zh: 车窗, plan: window }
    - { en: massage, zh: 按摩, plan: massage }
    - { en: seat ventilation, zh: 座椅通风, plan: seat ventilation }
  order:
    - { en: "(turn on the <switch>|switch the <switch> on)", zh: "(打开<switch>|把<switch>打开|开<switch>)", plan: <switch> on }
    - { en: "turn off the <switch>", zh: "(关闭<switch>|把<switch>关掉)", plan: <switch> off }
    - { en: "(close|shut) the <opening>", zh: "(关上<opening>|把<opening>关了)", plan: <opening> off }
    - { en: "(close all the windows|roll up the windows)", zh: "(关闭所有车窗|把窗户都关上)", plan: window off all }
    - { en: "set the temperature to <degrees>", zh: "把温度调到<degrees>度", plan: temperature to <degrees> }
    - { en: "turn up the <dial>", zh: "[把]<dial>调高一点", plan: <dial> up }
    - { en: "turn on the (wipers)", zh: 打开雨刮, plan: wipers on }
    - { en: "(shut|close) everything", zh: "(把能关的都关上|全都关上|全部都关了)", plan: "window off all, sunroof off" }
  # The router cannot read these.
  odd:
    - { en: "(turn|switch) <noise> on the <switch>", zh: "把<switch><noise>打开", plan: <switch> on }
    - { en: "(get|have) the <switch> <noise> (on|going|running)", zh: "(让<switch><noise>运行|<switch><noise>开起来)", plan: <switch> on }
    - { en: "(turn the <switch> <noise> off|kill <noise> the <switch>|I want the <switch> <noise> off)", zh: "(把<switch><noise>关掉|关<noise><switch>)", plan: <switch> off }
    - { en: "(close <noise> the <opening>|get the <opening> <noise> (shut|closed))", zh: "把<opening><noise>关上", plan: <opening> off }
    - { en: "(shut <noise> the <zone> window|roll the <zone> window <noise> up)", zh: "把<zone>车窗<noise>(关上|升起来)", plan: window off <zone> }
    - { en: "close <noise> (the windows|all the windows)", zh: "把所有车窗<noise>关了", plan: window off all }
    - { en: "(set|put) the temperature <noise> (to|at) <degrees> [degrees]", zh: "温度<noise>调到<degrees>度", plan: temperature to <degrees> }
    - { en: "put the <zone> (fan) <noise> on level <level>", zh: "<zone>风量<noise>调到<level>挡", plan: fan to <level> <zone> }
    - { en: "set the volume <noise> to <percent>", zh: "音量<noise>调到<percent>", plan: volume to <percent> }
    - { en: "(turn the <dial> <noise> up|raise <noise> the <dial>|more <noise> <dial>)", zh: "<dial><noise>(调高|加大|大)[一点]", plan: <dial> up }
    - { en: "(turn the <dial> <noise> down|lower <noise> the <dial>|less <noise> <dial>)", zh: "<dial><noise>(调低|减小|小)[一点]", plan: <dial> down }
    - { en: "put the <dial> <noise> on (max|the highest)", zh: "<dial><noise>调到最(大|高)", plan: <dial> max }
    - { en: "put the <dial> <noise> on (minimum|the lowest)", zh: "<dial><noise>调到最(小|低)", plan: <dial> min }
    - { en: "raise the temperature <noise> by <level> degrees", zh: "温度<noise>升高<level>度", plan: temperature plus <level> }
    - { en: "lower the temperature <noise> by <level> degrees", zh: "温度<noise>降低<level>度", plan: temperature minus <level> }
    - { en: "switch the <zone> seat heating <noise> on", zh: "<zone>座椅加热<noise>打开", plan: seat heating on <zone> }
    - { en: "(ditch|nix|cease|lose|im done with|we can do without) the <switch>[ <noise>]", zh: "(<switch>(掐掉|撤掉|可以歇会儿了|切断)[吧]|[把]<switch>给我(掐|撤)了)", plan: <switch> off }
    - { en: "(launch|trigger|hook me up with|I could do with) the <switch>[ <noise>]", zh: "(<switch>(伺候上|搞起|给上)|让<switch>(开工|转起来))", plan: <switch> on }
    - { en: "the <switch> (needs|ought) to (come on|be on)", zh: "<switch>该(开|打开)了", plan: <switch> on }
    - { en: "(turn|switch) on the <switch> <why>", zh: "<switch>[给我]开起来<why>", plan: <switch> on }
    - { en: "(shut|close) the <opening> (tight|<why>)", zh: "<opening>(封严实|关得紧紧的|给我关上<why>)", plan: <opening> off }
    - { en: "(amp up|beef up|step up) the <dial>[ a smidgen]", zh: "<dial>(再带劲|再来劲|加把劲)[一点]", plan: <dial> up }
    - { en: "(dial back|rein in|ease up on|tame) the <dial>[ a whisker]", zh: "<dial>(悠着|收着)[一]点", plan: <dial> down }
    - { en: "(the fan ought to be|make the blasted fan) (a notch|one level) (higher|stronger)", zh: "风量<noise>(加|高)一挡", plan: fan plus 1 }
    - { en: "(whack|shove|bung) the (AC|temperature) (on|at|to) <degrees>[ degrees]", zh: "(空调|温度)(拧到|固定在|卡在)<degrees>度", plan: temperature to <degrees> }
    - { en: "(shove|ramp) the (music|volume) (up to|to) <percent>", zh: "(声音|音量)(拧到|固定在)<percent>", plan: volume to <percent> }
    - { en: "(make|get) it <noise> (warmer|hotter)", zh: "空调<noise>暖和一点", plan: temperature up }
    - { en: "(make|get) the AC <noise> (cooler|colder)", zh: "空调<noise>凉快一点", plan: temperature down }
  open:
    - { en: "(open <noise> the <opening>|get the <opening> <noise> open)", zh: "把<opening><noise>打开", plan: <opening> on }
    - { en: "roll the <zone> window <noise> down", zh: "把<zone>车窗<noise>(摇下来|降下)", plan: window on <zone> }
  cond:
    - { en: "(it's raining|it rains|there's rain|it's wet) [outside]", zh: "[外面](下雨[了]|在下雨|有雨)", plan: rain raining, test: [Body.Raindetection.Intensity, 60, 0] }
    - { en: "(it is raining|it's pouring)", zh: "正在下雨", plan: rain raining, test: [Body.Raindetection.Intensity, 90, 0] }
    - { en: "(it's not raining|it isn't raining|there's not any rain)", zh: "[外面](没[有]|不)下雨", plan: rain not raining, test: [Body.Raindetection.Intensity, 0, 60] }
    - { en: "(it's dry|the rain has stopped)", zh: 雨停了, plan: rain dry, test: [Body.Raindetection.Intensity, 0, 60] }
    - { en: "(it's dark|it's night|it's getting dark) [outside]", zh: "(天黑了|外面[很]暗|是晚上)", plan: daylight dark, test: [Exterior.LightIntensity, 5, 100] }
    - { en: "it's (bright|daytime|sunny) [outside]", zh: "(是白天|天还亮着)", plan: daylight bright, test: [Exterior.LightIntensity, 100, 5] }
    - { en: "(it's [too] (hot|warm) [in here]|the cabin is hot)", zh: "车(里|内)[很|太|比较]热", plan: cabin temperature warm, test: [Cabin.HVAC.AmbientAirTemperature, 30, 20] }
    - { en: "(it's [too] (cold|chilly) [in here]|the cabin is cold)", zh: "车(里|内)[很|太|有点]冷", plan: cabin temperature cool, test: [Cabin.HVAC.AmbientAirTemperature, 12, 23] }
    - { en: "(it's|the cabin is|the [cabin|inside] temperature is) (above|over|warmer than) <degrees2> [degrees] [in here]", zh: "((车里|车内[温度]|温度)(超过|高于)<degrees2>度|车里<degrees2>度以上)", plan: cabin temperature above <degrees2>, test: [Cabin.HVAC.AmbientAirTemperature, 30, 15] }
    - { en: "(it's|the cabin is|the [cabin|inside] temperature is) (below|under|colder than) <degrees2> [degrees] [in here]", zh: "((车里|车内[温度]|温度)(低于|不到)<degrees2>度|车里<degrees2>度以下)", plan: cabin temperature below <degrees2>, test: [Cabin.HVAC.AmbientAirTemperature, 14, 28] }
    - { en: "(we're going (faster than|over)|the speed is (above|over)|I'm doing more than) <kmh> [km/h]", zh: "(车速|时速|速度)(超过|大于)<kmh>", plan: speed above <kmh>, test: [Speed, 70, 0] }
    - { en: "(the speed is below|we're slower than) <kmh>", zh: 车速低于<kmh>, plan: speed below <kmh>, test: [Speed, 0, 70] }
    - { en: "(we're|the car is) (moving|driving)", zh: "车(在行驶|在动)", plan: speed moving, test: [Speed, 40, 0] }
    - { en: "(we're|the car is) (parked|stationary)", zh: 车停好了, plan: speed parked, test: [Speed, 0, 40] }
    - { en: "((the fuel|gas) is low|we're low on (gas|fuel))", zh: "(油量[很]低|快没油了)", plan: fuel low, test: [Powertrain.FuelSystem.RelativeLevel, 8, 60] }
    - { en: "the (fuel|tank) is (below|under) <kmh> percent", zh: 油量低于百分之<kmh>, plan: fuel below <kmh>, test: [Powertrain.FuelSystem.RelativeLevel, 8, 70] }
    - { en: the sunroof is open, zh: "天窗[还]开着", plan: sunroof on, test: [Cabin.Sunroof.Position, 40, 0] }
    - { en: "the AC is (on|running)", zh: 空调开着, plan: air conditioning on, test: [Cabin.HVAC.IsAirConditioningActive, true, false] }
    - { en: "the AC is off", zh: 空调关着, plan: air conditioning off, test: [Cabin.HVAC.IsAirConditioningActive, false, true] }
    - { en: "(any window is|the windows are) open", zh: 有车窗开着, plan: window on all, test: [Cabin.Door.Row2.DriverSide.Window.Position, 40, 0] }
  itself:
    - { en: "the sunroof is [still] open[,] [then] (close|shut) it", zh: "天窗[还]开着[的话]就(关上|把它关了)", plan: sunroof on / do sunroof off, test: [Cabin.Sunroof.Position, 40, 0] }
    - { en: "the sunshade is (closed|shut)[,] open it", zh: "遮阳帘关着就[把它]打开", plan: sunshade off / do sunshade on, test: [Cabin.Sunroof.Shade.Position, 0, 100] }
    - { en: "the AC is off[,] (turn|switch) it on", zh: "空调关着[的话]就打开", plan: air conditioning off / do air conditioning on, test: [Cabin.HVAC.IsAirConditioningActive, false, true] }
    - { en: "the fragrance (isn't|is not) on[,] turn it on", zh: "香氛没[有]开就[把它]打开", plan: fragrance not on / do fragrance on, test: [Cabin.Fragrance.IsOn, false, true] }
    - { en: "the dome light is [still] on[,] (turn|switch) it off", zh: "顶灯[还]开着就关掉", plan: dome light on / do dome light off, test: [Cabin.Light.IsDomeOn, true, false] }
    - { en: "the passenger window is open[,] close it", zh: 副驾车窗开着就关上, plan: window on passenger / do window off passenger, test: [Cabin.Door.Row1.PassengerSide.Window.Position, 40, 0] }
    - { en: "the rear windows are open[,] (close|shut) them", zh: 后排车窗开着就关了, plan: window on rear / do window off rear, test: [Cabin.Door.Row2.DriverSide.Window.Position, 40, 0] }
    - { en: "the volume is (above|over) <kmh>[,] turn it down", zh: 音量超过<kmh>就调小一点, plan: volume above <kmh> / do volume down, test: [Cabin.Infotainment.Media.Volume, 70, 20] }
    - { en: "my seat heating is on[,] turn it off", zh: 我的座椅加热开着就关掉, plan: seat heating on mine / do seat heating off mine, test: [Cabin.Seat.Row1.DriverSide.HeatingCooling, 67, 0] }
  unknowable:
    - { en: "(mom calls|the traffic is bad|it's Friday|the dog barks|the shop is open|you love me|my boss texts|we're late|the lights are red|it's (cold|hot) outside|the battery is low|there's ice on the road)", zh: "(妈妈来电话|堵车了|今天是周五|狗叫了|店还开着|老板找我|快迟到了|外面很(冷|热)|电池没电|路上有冰)" }
  gadget:
    - { en: "(horn|engine|cruise control|headrest|glove box|bluetooth|rocket booster|coffee machine|garage door|turn signal|parachute)", zh: "(发动机|巡航|头枕|手套箱|蓝牙|咖啡机|转向灯|降落伞|车库门|热点)" }
  source:
    - { en: "(hers|his|her side|the other side)", zh: "(她那边|他那边|旁边)", plan: hers }
    - { en: "the passenger's", zh: "副驾[驶]", plan: passenger }
    - { en: "the (back|rear)", zh: 后排, plan: rear }
  target:
    - { en: "(the (back|rear)|the back row)", zh: "(后排|后面)", plan: rear }
    - { en: "the passenger['s]", zh: "副驾[驶]", plan: passenger }
    - { en: "the rear left", zh: 左后, plan: rear left }
  food:
    - { en: sushi, zh: 寿司, plan: sushi }
    - { en: pizza, plan: pizza }
    - { en: sichuan, plan: sichuan }
    - { en: italian, plan: italian }
    - { en: steak, plan: steak }
    - { en: seafood, plan: seafood }
    - { en: japanese, plan: japanese }
    - { en: hot pot, plan: hot_pot }
  venue: [{ en: "[place|restaurant|spot|food|eatery]", zh: "[馆|店]" }]
  praise: [{ en: "[good|top rated|cheap|decent|nearby|affordable]", zh: "[口碑好的|便宜的|附近的|不错的]" }]
  aside: [{ en: "[sweetheart,|right,|long day,|birthday dinner,]", zh: "[生日聚餐，|累坏啦，]" }]
  dish:
    - { zh: 川菜, plan: 川菜 }
    - { zh: 火锅, plan: 火锅 }
    - { zh: 寿司, plan: 寿司 }
    - { zh: 披萨, plan: 披萨 }
    - { zh: 牛排, plan: 牛排 }
  added:
    - { en: fridge, zh: 冰箱, plan: fridge }
    - { en: humidifier, zh: 加湿器, plan: humidifier }
    - { en: "(stars|twinkling stars)", zh: 星空顶, plan: star roof }
    - { en: dashcam, zh: 行车记录仪, plan: dashcam }
    - { en: "(karaoke[ mode]|singing)", zh: "(卡拉OK|唱歌模式)", plan: karaoke }
    - { en: "(valet[ mode]|attendant lockout)", zh: "代客[模式]", plan: valet }
    - { en: "(bottle chiller|chiller)", zh: "冰镇[功能]", plan: bottle chiller }
    - { en: "(inverter|mains socket)", zh: "(逆变器|插座)", plan: inverter }

patterns:
  - { kind: condition, weight: 10, en: "(if|if|in case|as long as) <cond>[,] [then] [please] <order>", zh: "(如果|要是|假如)<cond>[的话][，][就|那就]<order>[吧]", plan: if <cond> / do <order> }
  - { kind: condition, weight: 6, en: "[please|could you] <order>[,] (if|only if|provided) <cond>", zh: "(<cond>的话[，][就]<order>|<order>，如果<cond>的话)", plan: if <cond> / do <order> }
  - { kind: condition, weight: 5, en: "if <cond>[,] <order>[,] (otherwise|or else|if not) <odd>", zh: "如果<cond>就<order>，(否则|不然)[就]<odd>", plan: if <cond> / do <order> / else / do <odd> }
  - { kind: condition, weight: 4, en: "if <cond>[,] <order>[,] otherwise set the volume to <percent>", zh: "要是<cond>就<order>，否则把音量调到<percent>", plan: if <cond> / do <order> / else / do volume to <percent> }
  - { kind: condition, weight: 5, en: "if <cond>[,] <order> and <odd>", zh: "如果<cond>就<order>[，](再|然后)<odd>", plan: "if <cond> / do <order>, <odd>" }
  - { kind: condition, weight: 4, en: "if <cond>[,] <odd>", zh: "(如果|要是)<cond>[，]就<odd>", plan: if <cond> / do <odd> }
  - { kind: condition, weight: 4, en: "(if <cond>[,] (shut|close) everything|close everything if <cond>)", zh: "(如果|要是)<cond>[就](把能关的都关上|全都关上|全部都关了|全关了)", plan: "if <cond> / do window off all, sunroof off" }
  - { kind: condition, weight: 8, en: "if <itself>", zh: "(如果|要是)<itself>", plan: if <itself> }
  - { kind: condition, weight: 3, en: "set the volume to <percent>[,] and if <cond>[,] turn on the <switch>", zh: "把音量调到<percent>，[然后]如果<cond>就打开<switch>", plan: do volume to <percent> / if <cond> / do <switch> on }
  - { kind: condition, weight: 5, en: "turn on the <switch> if <cond>[,] and set the volume to <percent>", zh: "如果<cond>就打开<switch>，另外把音量调到<percent>", plan: do volume to <percent> / if <cond> / do <switch> on }
  - { kind: condition, weight: 2, zh: "除非下雨，(否则|不然)[就]打开<switch>", plan: if rain not raining / do <switch> on }
  - { kind: condition, weight: 2, en: "if <cond> and <cond2>[,] turn on the <switch>", zh: "如果<cond>(而且|并且)<cond2>就打开<switch>", plan: if <cond> / if <cond2> / do <switch> on }
  - { kind: condition, weight: 2, en: "(unless it's raining[,] turn on the <switch>|turn on the <switch> unless it's raining)", plan: if rain not raining / do <switch> on }
  - { kind: condition, weight: 2, en: "(close the sunshade if <cond>, otherwise open it|if <cond> close the sunshade, if not open it)", zh: 如果<cond>就关上遮阳帘，否则把它打开, plan: if <cond> / do sunshade off / else / do sunshade on }
  - { kind: condition, weight: 2, en: "(check|see) if <cond> and [if so] <order>", plan: if <cond> / do <order> }
  - { kind: likeness, weight: 2, en: "(make (her side|his side) (like|the same as) mine|give (her|him) the same [settings] as (me|mine))", zh: "把(她|他)那边调成(跟|和)我[这边]一样", plan: "match side, hers, mine" }
  - { kind: likeness, en: "(make|set) the (back|rear) (like|the same as) the front", zh: "后排[调得](跟|和)前排一样", plan: "match side, rear, front" }
  - { kind: errand, en: "if <cond>[,] (find a gas station|take me home)", zh: "如果<cond>就导航回家", plan: if <cond> / do navigate }
  - { kind: refused, weight: 2, car: { Speed: 120, Exterior.LightIntensity: 100 }, en: "if it's (bright|sunny)[,] open the (sunroof)", zh: 如果是白天就打开天窗, plan: if daylight bright / do sunroof on }
  - { kind: refused, car: { Speed: 100, Exterior.LightIntensity: 5 }, en: "if it's dark[,] open the window", zh: 要是天黑了就打开车窗, plan: if daylight dark / do window on }
  - { kind: impossible, weight: 5, en: "(if <unknowable>[,] <order>|<order> if <unknowable>)", zh: "(如果|要是)<unknowable>就<order>", plan: unable }
  - { kind: impossible, weight: 4, en: "if <cond>[,] (turn on|open|start) the <gadget>", zh: "如果<cond>就打开<gadget>", plan: unable }
  - { kind: ambiguous, weight: 4, en: "if <cond>[,] (do something|fix it|change it|adjust things|turn it (on|up)|open it <noise>|adjust the <dial>)", zh: "如果<cond>就(处理一下|调一下|弄弄|看着办|调一下<dial>)", plan: ask }
  - { kind: talk, weight: 5, en: "(if <cond>[,] (don't|do not|never) <order>|what happens if I <order>|(he|she) said <order> if <cond>|is it bad if <cond>|I wonder if <cond>|would it help if I <order>)", zh: "(如果<cond>就(别|不要)<order>|如果<order>会怎么样|他说如果<cond>就<order>|要是<cond>怎么办)", plan: nothing }

  - { kind: likeness, weight: 5, en: "(make|set|get) (my side|mine) (like|the same as|just like|match) <source>", zh: "(把我这边(调|弄|设)(得|成)(跟|和)<source>一样|我这边(跟|和)<source>保持一致)", plan: "match side, mine, <source>" }
  - { kind: likeness, weight: 3, en: "(make|set) <target> (the same as|like|match) (mine|my side|me)", zh: "(把<target>调(得|成)(跟|和)我这边一样|让<target>和我这边同步)", plan: "match side, <target>, mine" }
  - { kind: likeness, weight: 5, en: "((make|set) my <zoned> [to] (the same as|like|equal to) <source>|match my <zoned> to <source>)", zh: "把我(的|这边的)<zoned>调[得|成](跟|和)<source>一样", plan: "match <zoned>, mine, <source>" }
  - { kind: likeness, weight: 4, en: "((make|set) <target> <zoned> [to] the same as (mine|my side)|sync <target> <zoned> to mine)", zh: "[把]<target>[的]<zoned>[调成](跟|和)我(的|这边)(一样|一致)", plan: "match <zoned>, <target>, mine" }
  - { kind: likeness, weight: 3, en: "copy my <zoned> to <target>", zh: "把我(的|这边的)<zoned>(复制|同步)(到|给)<target>", plan: "match <zoned>, <target>, mine" }
  - { kind: likeness, weight: 2, en: "copy (the passenger's) <zoned> to (my side|mine)", zh: "把副驾的<zoned>(复制|同步)到我这边", plan: "match <zoned>, mine, passenger" }
  - { kind: likeness, weight: 2, en: "(give me|I want) the same <zoned> as <source>", zh: "我要(跟|和)<source>一样的<zoned>", plan: "match <zoned>, mine, <source>" }
  - { kind: likeness, weight: 2, en: "(make|set) the (rear|back) <zoned> (match|the same as) the (driver's)", zh: "后排<zoned>跟主驾一样", plan: "match <zoned>, rear, driver" }
  - { kind: likeness, weight: 2, seat: front_right, en: "make my side (like|the same as) the driver's", zh: "把我这边调成(跟|和)主驾一样", plan: "match side, mine, driver" }
  - { kind: likeness, en: "turn on the fragrance and make my side like <source>", zh: "打开香氛，[再]把我这边调成和<source>一样", plan: "do fragrance on / match side, mine, <source>" }
  - { kind: likeness, weight: 6, en: "((set|get|put) my (climate|AC|air con) (to whatever the passenger has|like the passenger's|identical to the passenger's)|I'd like the same climate as the passenger)", zh: "(我这边的空调[调得](跟|和)副驾一样|空调照着副驾来)", plan: "match side, mine, passenger" }
  - { kind: talk, weight: 3, en: "(is my <zoned> the same as <source>|don't make my side like <source>|my (shoes|hair|phone) (looks|is) like hers|I like the passenger on my left)", zh: "(我这边的<zoned>和<source>一样吗|别把我这边调成和<source>一样|我的(衣服|手机|发型)跟她的一样)", plan: nothing }
  - { kind: impossible, weight: 2, en: "make my <gadget> (like|the same as) <source>", zh: "把我的<gadget>调成和<source>一样", plan: unable }

  - { kind: situation, weight: 4, en: "(the baby's|the kids are|my daughter is|grandma is) (asleep|sleeping|napping)[,] (make it (comfortable|nice)|keep (things|it) (calm|peaceful)) (back there|in the back)", zh: "(宝宝|孩子|奶奶)(睡着了|在睡觉)[，](把后排弄|让后面|后排)(舒服|舒适)[一]点", plan: "do volume down, fan down rear, reading light off rear, window off rear" }
  - { kind: situation, weight: 4, en: "(my son|the toddler|our newborn|he) (has drifted off|just fell asleep|is snoozing) (in the rear|in the back seat|back there)[,] [so] [can you] (make things (snug|restful) [for him]|let's not wake him|keep it peaceful|help out|do what you can)", zh: "(小家伙|闺女|儿子|他)在(后排|后面)(刚睡下|睡熟了|睡得正香)[，][帮我](弄得安稳点|别吵着他|照顾一下|调舒服些)", plan: "do volume down, fan down rear, reading light off rear, window off rear" }
  - { kind: situation, weight: 2, en: "(the baby is|the kids are|my wife is|she's) (asleep|sleeping|having a nap)[, help out| now]", zh: "(宝宝|孩子|老婆)(睡着了|在睡觉|想睡一会)", plan: "do volume down, fan down" }
  - { kind: situation, weight: 2, en: "(I'm [getting] (sleepy|drowsy)[, do something]|help me stay awake|keep me alert)", zh: "(我[有点]犯困[了]|帮我提提神|好困，让我清醒一下)", plan: "do temperature down, fan up" }
  - { kind: situation, weight: 2, en: "(I'm|my son is|someone is) [getting|feeling] (carsick|queasy|nauseous)", zh: "(我|孩子)[有点](晕车|恶心)[了]", plan: "do fresh air on, fan up" }
  - { kind: situation, weight: 2, en: "(there's a tunnel (ahead|coming)|lots of (smoke|dust) (ahead|outside)|keep the fumes out|the bus in front is spewing (fumes|exhaust))", zh: "((前面|要进)隧道了|前车尾气[很]重|外面有雾霾|旁边货车[在]排尾气)", plan: "do recirculation on, window off all, sunroof off" }
  - { kind: situation, weight: 2, en: "(we're (going into|at) (a|the) car wash|get ready for the car wash)", zh: "(要|准备|我去)洗车[了]", plan: "do window off all, sunroof off, mirror fold on, wipers off" }
  - { kind: situation, weight: 2, en: "(I'm on a call|I have to take a call|I'm on the phone)[, help me out]", zh: "我(要接个电话|在打电话|有个电话会议)", plan: "do volume down, fan down" }
  - { kind: situation, en: "I (want|would like) to read", zh: "我(想|要)看会书", plan: do reading light on }
  - { kind: situation, en: "the sun is (beating down|killing me|burning my scalp)", zh: "(太阳[太]毒了|头顶好晒)", plan: do sunshade off }
  - { kind: situation, en: "(there's (thick|heavy) fog|we're heading into fog)", zh: "(前面|起|遇到)(大雾|浓雾)[了]", plan: "do fog lights on, low beam on" }
  - { kind: situation, en: "(it's snowing[ hard]|get ready for snow)", zh: "[外面]下[大]雪了", plan: "do both defrost on, mirror heating on" }
  - { kind: situation, en: "(I'm|we're) (getting out|leaving the car)", zh: "我[们]要下车了", plan: "do window off all, sunroof off" }
  - { kind: talk, weight: 5, en: "(how far is the sun|why do babies keep sleeping|is it snowing in Oslo|the baby isn't asleep|how long is the Gotthard tunnel|how much is a car wash|do you get sleepy|I smoke cigars|tell me about dust mites|he said he was carsick yesterday|snow white is a film|will it snow next week|are the kids asleep|the tunnel is closed|do you smoke)", zh: "(太阳有多远|宝宝还没睡着|哈尔滨下雪吗|洗车多少钱|这个隧道有多长|你会犯困吗|昨天孩子晕车了|我喜欢阳光男孩|为什么会有雾霾|他睡觉老打呼噜|洗车店倒闭了)", plan: nothing }

  - { kind: errand, weight: 5, en: "<aside> (I fancy|we're craving|I'm in the mood for) [some] <food>, (sort out|grab|arrange) a table for <count> [people] and (get|run) us there", plan: "do book table query <food> people <count>, navigate" }
  - { kind: errand, weight: 4, en: "(dig up|track down|scout out) (a|the) <praise> <food> <venue>[,] [and] (sort out|grab) a table for <count>[ pronto]", plan: "do book table query <food> people <count>" }
  - { kind: errand, weight: 4, en: "<aside> (hunt down|pick out) (a|some) <praise> (<food> <venue>|place serving <food>|spot that does <food>) (and|then) run me over there", plan: "do navigate query <food>" }
  - { kind: errand, weight: 4, en: "[could you] scout a <praise> <food> <venue> [in the area], (arrange a reservation|book us in) for <count>[,] (and|then) (plot a course there|lead the way)", plan: "do book table query <food> people <count>, navigate" }
  - { kind: errand, weight: 2, en: "grab a table for <count> at a <praise> <food> <venue> and lead us there", plan: "do book table query <food> people <count>, navigate" }
  - { kind: errand, weight: 6, zh: "<aside>(馋<dish>了|要吃顿<dish>|挑一家<praise><dish><venue>)[，]约个桌子<count>个人[，][然后|再](拉我们过去|带路)", plan: "do book table query <dish> people <count>, navigate" }
  - { kind: errand, weight: 3, zh: "[挑一家]口碑好的<dish><venue>[，]约个位子<count>人", plan: "do book table query <dish> people <count>" }
  - { kind: errand, weight: 3, zh: "(看看|查查)附近(哪家|什么)<dish>[最]好吃，约个桌子<count>个人，[再]领我们过去", plan: "do book table query <dish> people <count>, navigate" }
  - { kind: errand, weight: 3, zh: "[就近]挑一家<praise><dish><venue>[，]领我们过去[瞧瞧]", plan: "do navigate query <dish>" }
  - { kind: talk, weight: 4, en: "(what is the best periodic table|find a good (excuse|lawyer joke|synonym|recipe for pie)|how do I find a cheap (loan|flight)|book a cheap (flight|hotel|ticket) (to|in) Rome|I feel like a great fool|suggest a good (book|movie)|is there a table of good verbs)", zh: "(找个便宜的借口|我订的快递最好快点|过去的事最好不提|吃药最好饭后吗)", plan: nothing }

  - { kind: single, weight: 26, en: "[could you|please|I need you to] <odd>", zh: "[帮我|麻烦]<odd>", plan: do <odd> }
  - { kind: single, weight: 3, en: "<open>", zh: "<open>", plan: do <open> }
  - { kind: single, weight: 3, en: "[it's drizzling,|seeing as it's wet,] (shut|close|seal) everything [up]", zh: "[下雨了，](把能关的都关上|统统关好)", plan: "do window off all, sunroof off" }
  - { kind: ambiguous, weight: 4, en: "((fiddle with|sort out|do something about|tinker with) the (<dial>|<opening>|<switch>)|turn everything (off|on|up))", zh: "((<dial>|<opening>|<switch>)(捣鼓|鼓捣|折腾|收拾)一下)", plan: ask }
  - { kind: talk, weight: 4, en: "(my uncle sells (<opening>|<switch>) parts|the <dial> of Mars|order a new <switch> online|the <opening> reminds me of Paris|<switch> is overrated)", zh: "(我叔叔是修<opening>的|火星的<dial>|网上买个<switch>|<switch>真费电|<opening>脏死了)", plan: nothing }

  - { kind: talk, weight: 9, en: "(turn (up|down) the <dial> (in|of|on) the <elsewhere>|(open|close) the <elsewhere> <opening>|switch the <elsewhere> <switch> (on|off)|<person> (opened|fixed|forgot|likes to open) the <opening>|<person> (recommends|hates|charges extra for) a higher <dial>|the <switch> (costs|drains|wastes) more (money|energy)|i (dreamt|forgot|refuse) to turn on the <switch>|<person> (likes|keeps|left) the <switch> on|lower the <dial> of your (essay|stew|complaints)|(repeat|save|rate) (this|that) song)", zh: "(<elsewhere>的<dial>调高|<elsewhere>的<switch>[给]关了|<person>(建议|喜欢|忘记)开<opening>|<switch>开久了伤身|<opening>关着漏风)", plan: nothing }

  - { kind: added, weight: 7, en: "((turn on|start|switch on|I'd like|activate) [the] <added>|<added> on[ please])", zh: "((打开|启动|开一下|进入)<added>|[把]<added>(打开|开开))", plan: do <added> on }
  - { kind: added, weight: 5, en: "(turn off the <added>|switch the <added> off|stop the <added>|no more <added>)", zh: "(关闭<added>|把<added>关了|停止<added>)", plan: do <added> off }
  - { kind: added, en: "(more bass|turn up the bass)", zh: "低音(大一点|调高)", plan: do bass up }
  - { kind: added, en: "(less bass|turn the bass down)", zh: "低音(小一点|调低)", plan: do bass down }
  - { kind: added, en: "set the bass to <percent>", zh: 低音调到<percent>, plan: do bass to <percent> }
  - { kind: added, weight: 2, en: "set the <zone> lumbar support to level <level>", zh: <zone>腰托调到<level>挡, plan: do lumbar to <level> <zone> }
  - { kind: added, weight: 2, en: "(start|set) a (timer|countdown) for <kmh> minutes", zh: "倒计时<kmh>分钟", plan: do start timer minutes <kmh> }
  - { kind: added, weight: 2, en: "(read|give) me the [latest] (news|headlines)", zh: "(念念|读一下|来点)新闻", plan: do read news topic none }
  - { kind: added, en: "give me the football headlines", plan: do read news topic football }
  - { kind: added, weight: 2, en: "(keep my (bottle|juice) icy|chill my bottle)", plan: do bottle chiller on }
  - { kind: added, weight: 4, en: "(tip|give a tip of) <kmh> (euros|coins)", zh: "(给|付|缴|赏)<kmh>(元|块钱|块)小费", plan: do leave tip euros <kmh> }
  - { kind: added, weight: 4, en: "(log|record|save) (this|that|the) (trip|mileage)[ for work]", zh: "(登记|保存|提交)[这次|本次]里程", plan: do log trip }
  - { kind: added, weight: 2, en: "(summon|request|fetch) (a tow truck|roadside rescue)", zh: "(叫|申请|联络)[个]拖车", plan: do call tow }
  - { kind: added, weight: 4, en: "((recite|do|i want|read out) a (riddle|limerick)[ for the kids]|what's today's riddle|got any riddle)", zh: "(讲|出|猜)个谜语", plan: do riddle }
  - { kind: added, weight: 2, en: "(take|snap) a (photo|selfie)", zh: "[帮我]拍张照片", plan: do take photo }
  - { kind: talk, weight: 3, en: "(who invented the <added>|don't turn on the <added>|my cousin bought a <added>|how does a <added> work|that photo was ugly)", zh: "(<added>是谁发明的|我表哥买了个<added>|<added>贵不贵|那张照片真丑)", plan: nothing }
