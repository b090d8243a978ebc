# Model-written tasks. No pattern here is in the training recipe, and they were written after the glossary. tasks.ts explains the form.
version: 1
parts:
  rain: [{ en: "", zh: "", test: [Body.Raindetection.Intensity, 70, 0] }]
  dry: [{ en: "", zh: "", test: [Body.Raindetection.Intensity, 0, 70] }]
  dark: [{ en: "", zh: "", test: [Exterior.LightIntensity, 10, 90] }]
  hot: [{ en: "", zh: "", test: [Cabin.HVAC.AmbientAirTemperature, 31, 21] }]
  cold: [{ en: "", zh: "", test: [Cabin.HVAC.AmbientAirTemperature, 11, 24] }]
  fast: [{ en: "", zh: "", test: [Speed, 75, 30] }]
  empty: [{ en: "", zh: "", test: [Powertrain.FuelSystem.RelativeLevel, 17, 70] }]
  roof: [{ en: "", zh: "", test: [Cabin.Sunroof.Position, 60, 0] }]
  purifying: [{ en: "", zh: "", test: [Cabin.AirPurifier.IsOn, true, false] }]
  loud: [{ en: "", zh: "", test: [Cabin.Infotainment.Media.Volume, 80, 30] }]
  gap: [{ en: "", zh: "", test: [Cabin.Door.Row1.DriverSide.Window.Position, 30, 0] }]

patterns:
  - { kind: condition, en: "<rain>in case it's pouring out there, get the sunroof closed", zh: "<rain>外头要是下雨了，麻烦把天窗合上", plan: if rain raining / do sunroof off }
  - { kind: condition, en: "<rain>wind the windows up for me if it has started raining", zh: "<rain>下雨的话帮我把四个车窗都升起来", plan: if rain raining / do window off all }
  - { kind: condition, en: "<rain>should it be raining, close everything up", zh: "<rain>万一在下雨，该关的都关好", plan: "if rain raining / do window off all, sunroof off" }
  - { kind: condition, en: "<rain>if we have rain, wipers on and sunroof shut", zh: "<rain>有雨的话开雨刷，天窗也关掉", plan: "if rain raining / do wipers on, sunroof off" }
  - { kind: condition, en: "<dry>open the sunshade, but only if it's not raining", zh: "<dry>只要没在下雨，就把遮阳帘拉开", plan: if rain not raining / do sunshade on }
  - { kind: condition, en: "<dark>put the headlights on if it's dark out", zh: "<dark>天色暗了的话就把大灯开开", plan: if daylight dark / do headlights on }
  - { kind: condition, en: "<dark>if it's nighttime dim the screen, otherwise brighten it", zh: "<dark>若是晚上，屏幕调暗点，不然调亮点", plan: if daylight dark / do screen brightness down / else / do screen brightness up }
  - { kind: condition, en: "<dark>assuming it's dark, I'd like the ambient light on and the volume at 20", zh: "<dark>假如天黑了，氛围灯打开，音量调到二十", plan: "if daylight dark / do ambient light on, volume to 20" }
  - { kind: condition, en: "<hot>if it's more than 27 degrees inside, start the air con", zh: "<hot>车内要是高于二十七度，帮我开空调", plan: if cabin temperature above 27 / do air conditioning on }
  - { kind: condition, en: "<hot>if the car is over 80 Fahrenheit cool my seat", zh: "<hot>车里热的话给我开座椅通风", plan: if cabin temperature above 80 / do seat ventilation on }
  - { kind: condition, en: "<hot>AC on if it's hot in the car, else crack on with the air purifier", zh: "<hot>车里很热就开空调，要不然开净化器", plan: if cabin temperature warm / do air conditioning on / else / do air purifier on }
  - { kind: condition, en: "<cold>heat the steering wheel if the cabin's under 16", zh: "<cold>温度低于十六度的话方向盘加热开一下", plan: if cabin temperature below 16 / do steering wheel heating on }
  - { kind: condition, en: "<cold>if it's freezing in here, put the temperature to 26 and heat my seat", zh: "<cold>要是车里冷，温度设成二十六度并且打开座椅加热", plan: "if cabin temperature cool / do temperature to 26, seat heating on" }
  - { kind: condition, en: "<fast>if our speed exceeds 60, roll up all the windows", zh: "<fast>车速高于六十的话把所有窗户关好", plan: if speed above 60 / do window off all }
  - { kind: condition, en: "<fast>shut the sunroof provided we're going faster than 65", zh: "<fast>倘若时速超出六十五，天窗就关了吧", plan: if speed above 65 / do sunroof off }
  - { kind: condition, en: "<empty>switch off the AC to save gas if the tank is under 25 percent", zh: "<empty>油量少于百分之二十五就把空调关掉", plan: if fuel below 25 / do air conditioning off }
  - { kind: condition, en: "<roof>if I left the sunroof open, close it for me", zh: "<roof>天窗要是没关，帮我关一下", plan: if sunroof on / do sunroof off }
  - { kind: condition, en: "<roof>turn the AC off if the moonroof is open", zh: "<roof>天窗开着的话空调就关了吧", plan: if sunroof on / do air conditioning off }
  - { kind: condition, en: "<purifying>if the air purifier is running, turn on recirculation as well", zh: "<purifying>净化器开着的话把内循环也打开", plan: if air purifier on / do recirculation on }
  - { kind: condition, en: "<loud>if the music is louder than 50 bring it down to 40", zh: "<loud>音量大于五十的话调到四十", plan: if volume above 50 / do volume to 40 }
  - { kind: condition, en: "<gap>my window, if it's open, please close it", zh: "<gap>我这边窗户要是开着，关一下", plan: if window on mine / do window off mine }
  - { kind: condition, en: "<rain>turn on the fragrance, then if it's raining put the rear defroster on", zh: "<rain>先开香氛，然后要是下雨就开后除雾", plan: do fragrance on / if rain raining / do rear defrost on }

  - { kind: likeness, en: I'll have whatever she has, zh: 给我来个和她一样的设置, plan: "match side, mine, hers" }
  - { kind: likeness, en: can my side be just like the passenger's, zh: 我这边照着副驾来, plan: "match side, mine, passenger" }
  - { kind: likeness, en: bring my temperature in line with his, zh: 我的温度向副驾看齐, plan: "match temperature, mine, passenger" }
  - { kind: likeness, en: the back should have the same fan speed as me, zh: 后排风量要和我这边相同, plan: "match fan, rear, mine" }
  - { kind: likeness, en: put the passenger's seat heater on the same level as mine, zh: 副驾座椅加热弄得跟我的一样, plan: "match seat heating, passenger, mine" }
  - { kind: likeness, en: duplicate my climate to the rear, zh: 我这边的设置给后排也套用一下, plan: "match side, rear, mine" }
  - { kind: likeness, seat: rear_left, en: I want my temperature identical to the driver's, zh: 把我的温度调到和主驾一致, plan: "match temperature, mine, driver" }
  - { kind: likeness, seat: front_right, en: match my fan with his please, zh: 我这边的风量跟他那边统一一下, plan: "match fan, mine, hers" }

  - { kind: situation, en: "little one has dozed off in the back, make it cozy for her", zh: 娃在后座睡了，给他弄舒服些, plan: "do volume down, fan down rear, reading light off rear, window off rear" }
  - { kind: situation, en: "I can barely keep my eyes open", zh: 开得我直打瞌睡, plan: "do temperature down, fan up" }
  - { kind: situation, en: these bends are making me nauseous, zh: 山路绕得我想吐, plan: "do fresh air on, fan up" }
  - { kind: situation, en: that truck ahead is belching smoke, zh: 前面那辆卡车在冒黑烟, plan: "do recirculation on, window off all, sunroof off" }
  - { kind: situation, en: prep the car for the carwash, zh: 马上进洗车机了, plan: "do window off all, sunroof off, mirror fold on, wipers off" }
  - { kind: situation, en: I've got a conference call starting, zh: 客户来电了，我要接电话, plan: "do volume down, fan down" }

  - { kind: errand, en: "find a well-rated Sichuan place nearby, book for two and take me there", zh: 找一家评分高的川菜馆，订两个人的位子，然后带我过去, place: { en: Bamboo Garden, zh: 竹园川菜馆 }, plan: "do book table people 2, navigate" }
  - { kind: errand, en: "we feel like pizza, get a reservation for 5 and drive us there", zh: 想吃火锅，预约个位子，四个人，再送我们过去, place: { en: Trattoria Luna, zh: 铜锅居 }, plan: "do book table, navigate" }
  - { kind: errand, en: "locate the cheapest noodles and head over", zh: 搜一家实惠的寿司，直接开过去, place: { en: Corner Noodles, zh: 潮汐寿司 }, plan: do navigate }
  - { kind: refused, car: { Speed: 110 }, en: "if the sunroof's shut, open it up", zh: 天窗关着的话就给我打开, plan: if sunroof off / do sunroof on }
  - { kind: refused, car: { Speed: 60, Body.Lights.Beam.Low.IsOn: true }, en: "as long as it's daytime kill the headlights", zh: 白天的话就把近光灯关了, plan: if daylight bright / do low beam off }

  - { kind: ambiguous, car: &wet { Body.Raindetection.Intensity: 70, Cabin.HVAC.AmbientAirTemperature: 30, Cabin.Sunroof.Position: 40 }, en: "if it's raining, you know what to do", zh: 下雨的话你懂的, plan: ask }
  - { kind: ambiguous, car: *wet, en: if it's hot change the temperature, zh: 要是车里热就改一下温度, plan: ask }
  - { kind: ambiguous, car: *wet, en: "if it's wet out, switch that thing", zh: 如果下雨就把那个东西弄一下, plan: ask }
  - { kind: ambiguous, en: make it the same, zh: 弄成一样的, plan: ask }
  - { kind: ambiguous, en: make my side better, zh: 把我这边弄好一点, plan: ask }
  - { kind: ambiguous, en: flip everything, zh: 全部都调一调, plan: ask }
  - { kind: ambiguous, en: have a play with the seat, zh: 座椅随便摆弄摆弄, plan: ask }
  - { kind: impossible, car: *wet, en: if the road is slippery turn on the hazard lights, zh: 路滑的话就打开双闪, plan: unable }
  - { kind: impossible, car: *wet, en: close the sunroof if there are birds overhead, zh: 头顶有鸟的话把天窗关上, plan: unable }
  - { kind: impossible, car: *wet, en: if it's raining in Seattle close the sunroof, zh: 如果北京在下雨就关天窗, plan: unable }
  - { kind: impossible, car: *wet, en: if it rains tomorrow shut the sunroof, zh: 如果明天下雨就关天窗, plan: unable }
  - { kind: impossible, car: *wet, en: if it's raining switch to four wheel drive, zh: 下雨的话切到四驱, plan: unable }
  - { kind: impossible, car: *wet, en: if it's hot deploy the awning, zh: 车里热的话把冰箱打开, plan: unable }
  - { kind: impossible, car: *wet, en: turn on the seat heater if my wife is cold, zh: 要是我妈觉得冷就开座椅加热, plan: unable }
  - { kind: impossible, en: make my headrest match hers, zh: 把我的腿托调得跟她一样, plan: unable }
  - { kind: impossible, en: set my side the way it was last Christmas, zh: 把我这边调成和去年一样, plan: unable }
  - { kind: talk, car: *wet, en: "even if it's raining, leave the sunroof alone", zh: 就算下雨也别动天窗, plan: nothing }
  - { kind: talk, car: *wet, en: "my dad used to say, if it rains shut everything", zh: 我爸常说要是下雨就全关上, plan: nothing }
  - { kind: talk, car: *wet, en: does the sunroof close if it's raining, zh: 下雨的话天窗会自己关吗, plan: nothing }
  - { kind: talk, en: her side of the family is like mine, zh: 她的脾气跟我一样, plan: nothing }
  - { kind: talk, en: sleeping beauty is my daughter's favourite, zh: 宝宝昨晚睡着了还踢被子, plan: nothing }

  - { kind: single, en: let's have the sunroof wide open shall we, zh: 天窗给我敞亮地开着, plan: do sunroof on }
  - { kind: single, en: be a dear and shut the passenger window, zh: 劳您大驾把副驾窗户关严实, plan: do window off passenger }
  - { kind: single, en: the fan could stand to be a notch higher, zh: 风量再给力一点, plan: do fan up }
  - { kind: single, en: wind the volume back a smidgen, zh: 音量悠着点，小些, plan: do volume down }
  - { kind: single, en: twenty three degrees would suit me fine, zh: 温度给我稳在二十三度, plan: do temperature to 23 }
  - { kind: single, en: fire the old air conditioner up, zh: 空调给爷开起来, plan: do air conditioning on }
  - { kind: single, en: ditch the fragrance, zh: 香氛趁早关了拉倒, plan: do fragrance off }
  - { kind: single, en: get the wipers swishing, zh: 雨刷赶快刮起来, plan: do wipers on }
  - { kind: single, en: douse the dome light, zh: 顶灯掐了吧, plan: do dome light off }
  - { kind: single, en: treat me to a massage, zh: 按摩伺候着, plan: do massage on }
  - { kind: single, en: whack the fan on max, zh: 风量直接怼到最大, plan: do fan max }
  - { kind: single, en: my seat heater wants switching off, zh: 座椅加热可以歇了，关掉, plan: do seat heating off }
  - { kind: single, en: slam the rear windows shut, zh: 后排窗户给我关得死死的, plan: do window off rear }
  - { kind: single, en: drop the cabin temp by two whole degrees, zh: 温度往下压两度, plan: do temperature minus 2 }
  - { kind: single, en: stick the volume on roughly forty-ish, zh: 音量搁在四十就成, plan: do volume to 40 }
  - { kind: single, en: the ambient lighting needs to come on now, zh: 氛围灯亮个相, plan: do ambient light on }
  - { kind: single, en: draw the sunshade closed overhead, zh: 遮阳帘严严实实地拉上, plan: do sunshade off }
  - { kind: single, en: the screen is searing so lower its brightness, zh: 屏幕亮度压低些许好护眼, plan: do screen brightness down }
  - { kind: single, en: recirculation on ASAP captain, zh: 内循环立马走起，打开, plan: do recirculation on }
  - { kind: single, en: give the heated steering wheel a rest and turn it off, zh: 方向盘加热先撤了, plan: do steering wheel heating off }

  - { kind: added, en: turn on the cup warmer, zh: 打开杯架保温, plan: do cup warmer on }
  - { kind: added, en: keep my coffee warm, zh: 杯架保温开一下, plan: do cup warmer on }
  - { kind: added, en: enable pet mode, zh: 开启宠物模式, plan: do pet guard on }
  - { kind: added, en: switch off the puddle lamps, zh: 把迎宾灯关掉, plan: do puddle lamp off }
  - { kind: added, en: watch out for thieves, zh: 启动防盗, plan: do sentry on }
  - { kind: added, en: deactivate sentry, zh: 退出哨兵模式, plan: do sentry off }
  - { kind: added, en: boost the treble, zh: 高音加大, plan: do treble up }
  - { kind: added, en: treble to 30, zh: 高音设为三十, plan: do treble to 30 }
  - { kind: added, en: put the passenger's neck warmer on level 2, zh: 副驾颈部暖风调到二挡, plan: do neck warmer to 2 passenger }
  - { kind: added, en: pay the 12 dollar toll, zh: 交十二块过路费, plan: do pay toll dollars 12 }
  - { kind: added, en: read the horoscope for libra, zh: 念一下星座运势, plan: do horoscope }
  - { kind: added, en: report that pothole, zh: 上报这里有坑洼, plan: do report pothole }
