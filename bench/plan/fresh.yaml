# Model-written tasks, written after the adapter and the glossary. docs/benchmarks.md keeps the score of their first run. tasks.ts explains the form.
version: 1
parts:
  rain: [{ en: "", zh: "", test: [Body.Raindetection.Intensity, 55, 0] }]
  dry: [{ en: "", zh: "", test: [Body.Raindetection.Intensity, 0, 55] }]
  dark: [{ en: "", zh: "", test: [Exterior.LightIntensity, 8, 95] }]
  light: [{ en: "", zh: "", test: [Exterior.LightIntensity, 95, 8] }]
  hot: [{ en: "", zh: "", test: [Cabin.HVAC.AmbientAirTemperature, 33, 20] }]
  cold: [{ en: "", zh: "", test: [Cabin.HVAC.AmbientAirTemperature, 9, 24] }]
  fast: [{ en: "", zh: "", test: [Speed, 70, 20] }]
  still: [{ en: "", zh: "", test: [Speed, 0, 45] }]
  empty: [{ en: "", zh: "", test: [Powertrain.FuelSystem.RelativeLevel, 9, 75] }]
  cooling: [{ en: "", zh: "", test: [Cabin.HVAC.IsAirConditioningActive, true, false] }]
  lit: [{ en: "", zh: "", test: [Cabin.Light.IsDomeOn, true, false] }]
  roof: [{ en: "", zh: "", test: [Cabin.Sunroof.Position, 50, 0] }]

patterns:
  - { kind: condition, en: "<rain>if there's rain coming down, get everything closed for me", zh: <rain>这会儿要是下着雨，就把开着的全给关了, plan: "if rain raining / do window off all, sunroof off" }
  - { kind: condition, en: "<rain>please shut every window and the sunroof if it happens to be raining", zh: <rain>假如外边下雨，天窗和所有车窗都得关好, plan: "if rain raining / do window off all, sunroof off" }
  - { kind: condition, en: "<rain>see if it's raining, and if it is, put the wipers on", zh: <rain>你看一下是否在下雨，是的话开雨刮, plan: if rain raining / do wipers on }
  - { kind: condition, en: "<rain>rear windows up if it's rainy", zh: <rain>后排的窗户，下雨的话就关起来, plan: if rain raining / do window off rear }
  - { kind: condition, en: "<dry>so long as it isn't raining, let's have the sunshade open", zh: <dry>雨要是停了就把遮阳帘打开, plan: if rain dry / do sunshade on }
  - { kind: condition, en: "<dry>unless it's raining I'd like my window down", zh: <dry>外面没雨的话把我这边车窗摇下来, plan: if rain not raining / do window on }
  - { kind: condition, en: "<dark>if it's gotten dark, switch the ambient lighting on", zh: <dark>天要是已经黑了，氛围灯开起来, plan: if daylight dark / do ambient light on }
  - { kind: condition, en: "<dark>low beams on if it's night, and if not turn on the fragrance", zh: <dark>如果是夜里就开近光，不是的话就开香氛, plan: if daylight dark / do low beam on / else / do fragrance on }
  - { kind: condition, en: "<light>if it's still daylight, brighten the screen a little", zh: <light>如果现在还是白天，屏幕调亮一些, plan: if daylight bright / do screen brightness up }
  - { kind: condition, en: "<hot>if it's above 28 inside the car, set the AC to 20 degrees", zh: <hot>车里温度如果高过二十八度，空调调到二十度, plan: if cabin temperature above 28 / do temperature to 20 }
  - { kind: condition, en: "<hot>turn on the seat ventilation and the AC if the cabin feels hot", zh: <hot>假如车内很热，就打开空调和座椅通风, plan: "if cabin temperature warm / do seat ventilation on, air conditioning on" }
  - { kind: condition, en: "<cold>if it's less than 15 degrees in here, warm up the steering wheel, otherwise turn the fan up", zh: <cold>车里十五度以下的话开方向盘加热，否则风量调大, plan: if cabin temperature below 15 / do steering wheel heating on / else / do fan up }
  - { kind: condition, en: "<cold>in the event that the cabin is cold, heat the rear seats", zh: <cold>车里要是凉，后排座椅加热打开, plan: if cabin temperature cool / do seat heating on rear }
  - { kind: condition, en: "<fast>if we're doing more than 50, the sunroof should be closed", zh: <fast>开到五十以上的话，天窗得关上, plan: if speed above 50 / do sunroof off }
  - { kind: condition, en: "<still>if the car is stationary, start my massage", zh: <still>车要是停着，就给我开个按摩, plan: if speed parked / do massage on }
  - { kind: condition, en: "<empty>if we're nearly out of fuel, cut the AC", zh: <empty>如果油快没了，空调就关掉省油, plan: if fuel low / do air conditioning off }
  - { kind: condition, en: "<cooling>if the air conditioning is on, make sure all the windows are shut", zh: <cooling>空调如果开着，车窗就全部关闭, plan: if air conditioning on / do window off all }
  - { kind: condition, en: "<lit>if somebody left the dome light on, turn it off", zh: <lit>顶灯要是还亮着就灭了它, plan: if dome light on / do dome light off }
  - { kind: condition, en: "<roof>volume down to 10, and if the sunroof is open close it", zh: <roof>音量调到十，再有天窗开着的话关掉, plan: do volume to 10 / if sunroof on / do sunroof off }

  - { kind: likeness, en: could you set up my side the way hers is, zh: 我这边按她那边的来, plan: "match side, mine, hers" }
  - { kind: likeness, en: I'd like to have the same settings as my passenger, zh: 给我调成和副驾完全一样, plan: "match side, mine, passenger" }
  - { kind: likeness, en: make his side match my side, zh: 他那边照我这边设置, plan: "match side, hers, mine" }
  - { kind: likeness, en: my temperature should be whatever hers is, zh: 我这边温度跟她保持一致就行, plan: "match temperature, mine, hers" }
  - { kind: likeness, en: sync the rear fan with the driver's, zh: 后面的风量调成和主驾相同, plan: "match fan, rear, driver" }
  - { kind: likeness, en: copy the driver's temperature across to the passenger, zh: 把主驾的温度同步给副驾, plan: "match temperature, passenger, driver" }
  - { kind: likeness, seat: front_right, en: give me the same seat heating as the driver, zh: 座椅加热我要和司机一样的, plan: "match seat heating, mine, driver" }
  - { kind: likeness, seat: rear_right, en: make it like the front passenger's on my side, zh: 我这个位置也弄得像副驾那样, plan: "match side, mine, passenger" }

  - { kind: situation, en: "our baby finally nodded off, can you make the back seat more comfortable", zh: 宝宝好不容易睡着了，后排给调得舒服点儿, plan: &nap "do volume down, fan down rear, reading light off rear, window off rear" }
  - { kind: situation, en: "the twins are out cold in the back, keep things peaceful for them", zh: 俩孩子在后面睡得正香，别打扰到他们, plan: *nap }
  - { kind: situation, en: "make the rear comfy, my son's taking a nap", zh: 让后座舒适一点，我儿子在睡午觉, plan: *nap }
  - { kind: situation, en: "I'm feeling drowsy, help me out here", zh: 开太久了有点犯困，帮帮我, plan: "do temperature down, fan up" }
  - { kind: situation, en: "we're about to go through a long tunnel", zh: 马上要过一条长隧道, plan: "do recirculation on, window off all, sunroof off" }
  - { kind: situation, en: "I need to take this call, quiet things down", zh: 我得接个电话，车里弄安静些, plan: "do volume down, fan down" }

  - { kind: errand, en: "find the best-rated Sichuan restaurant around, get a table for two and then drive me there", zh: 搜一下附近评分最高的川菜馆，帮我订两个位子，订完导航过去, place: &bamboo { en: Bamboo Garden, zh: 竹园川菜馆 }, plan: "do book table people 2, navigate" }
  - { kind: errand, en: "I want some good Sichuan food tonight, reserve for three and take us there", zh: 今天想吃点川菜，挑家口碑好的，三个人，订好带我们去, place: *bamboo, plan: "do book table people 3, navigate" }
  - { kind: errand, en: "look for a sushi restaurant, make a reservation for four at 6:30 and set the navigation", zh: 找个寿司店，预约今晚六点半四位，然后开始导航, place: { en: Sushi Tide, zh: 潮汐寿司 }, plan: "do book table people 4, navigate" }
  - { kind: errand, en: "book us into a nice Italian place, six people, and show me how to get there", zh: 订个好点的意大利餐厅，六个人，再告诉我怎么走, place: { en: Trattoria Luna, zh: 月亮意餐厅 }, plan: "do book table people 6, navigate" }
  - { kind: errand, en: "where can we get hot pot nearby? take us there", zh: 周围哪儿能吃火锅，直接送我过去, place: { en: Copper Pot, zh: 铜锅居 }, plan: do navigate }

  - { kind: refused, car: { Speed: 100 }, en: "if it isn't raining, roll all the windows down", zh: 只要没雨就把车窗全打开, plan: if rain dry / do window on all }
  - { kind: refused, car: { Speed: 40 }, en: "if it's light out, pop the trunk", zh: 天亮着的话把后备箱打开, plan: if daylight bright / do trunk on }
  - { kind: ambiguous, car: &wet { Body.Raindetection.Intensity: 55, Cabin.HVAC.AmbientAirTemperature: 31, Cabin.Sunroof.Position: 50, Cabin.HVAC.Station.Row1.Passenger.Temperature: 25 }, en: "if it's raining, deal with it", zh: 下雨了的话你处理一下吧, plan: ask }
  - { kind: ambiguous, car: *wet, en: "if it's warm in here do something with the fan", zh: 车里热的话风量弄一弄, plan: ask }
  - { kind: ambiguous, car: *wet, en: make those two match, zh: 让那两个一样, plan: ask }
  - { kind: ambiguous, car: *wet, en: make my side different, zh: 我这边换个感觉, plan: ask }
  - { kind: ambiguous, car: *wet, en: sort out the back for me, zh: 后排帮我安排安排, plan: ask }
  - { kind: ambiguous, car: *wet, en: put everything the way I like it, zh: 全都按我喜欢的来, plan: ask }
  - { kind: impossible, car: *wet, en: if there's a traffic jam ahead turn on recirculation, zh: 前面堵车的话就开内循环, plan: unable }
  - { kind: impossible, car: *wet, en: close the sunroof if the forecast says rain, zh: 天气预报说有雨的话就关天窗, plan: unable }
  - { kind: impossible, car: *wet, en: "if it's raining at home, shut the windows", zh: 要是公司那边在下雨就把天窗关了, plan: unable }
  - { kind: impossible, car: *wet, en: "if it's raining, slow the car down", zh: 下雨的话自动减速, plan: unable }
  - { kind: impossible, car: *wet, en: "if the dog is panting, turn up the fan", zh: 狗要是喘得厉害就把风开大, plan: unable }
  - { kind: impossible, car: *wet, en: make my lumbar support the same as hers, zh: 我的头枕调成跟副驾一样高, plan: unable }
  - { kind: impossible, car: *wet, en: make my side like it is in my other car, zh: 把我这边调得跟我那辆旧车一样, plan: unable }
  - { kind: talk, car: *wet, en: "she asked whether you'd shut everything if it rained", zh: 她问你下雨的话会不会全关上, plan: nothing }
  - { kind: talk, car: *wet, en: "no need to close the sunroof even if it's raining", zh: 哪怕下雨天窗也不用关, plan: nothing }
  - { kind: talk, car: *wet, en: why is her side not the same as mine, zh: 为什么她那边跟我这边不一样, plan: nothing }
  - { kind: talk, car: *wet, en: the baby was asleep the whole flight, zh: 宝宝在飞机上睡了一路, plan: nothing }
  - { kind: talk, car: *wet, en: my taste in music is just like hers, zh: 我的口味和她一模一样, plan: nothing }
  - { kind: talk, car: *wet, en: we booked a great table last week and drove there in the rain, zh: 上周我们订了一家不错的川菜开车过去的, plan: nothing }

  - { kind: single, en: "hey, can you get the AC going for us", zh: 空调帮忙给开一下呗, plan: do air conditioning on }
  - { kind: single, en: we don't need the air conditioning on anymore, zh: 冷气先关一会儿吧, plan: do air conditioning off }
  - { kind: single, en: I'd prefer it at 21 degrees in here, zh: 我想要车里二十一度, plan: do temperature to 21 }
  - { kind: single, en: nudge the temperature up just a hair, zh: 温度稍稍往上调那么一点, plan: do temperature up }
  - { kind: single, en: knock three degrees off the temperature, zh: 给我降个三度, plan: do temperature minus 3 }
  - { kind: single, en: my passenger would like 25 degrees, zh: 副驾那边给调到二十五度吧, plan: do temperature to 25 passenger }
  - { kind: single, en: the kids want it warmer in the back, zh: 后排再暖和那么一些, plan: do temperature up rear }
  - { kind: single, en: give the fan a bit more power, zh: 出风再大那么一点点, plan: do fan up }
  - { kind: single, en: calm the fan down a little, zh: 风别吹这么猛，小点, plan: do fan down }
  - { kind: single, en: put the blower on six, zh: 风速换到第六档, plan: do fan to 6 }
  - { kind: single, en: run the fan flat out, zh: 风量拉满, plan: do fan max }
  - { kind: single, en: switch over to recirculated air, zh: 改用内循环吧, plan: do recirculation on }
  - { kind: single, en: get the windshield defogger running, zh: 前挡风玻璃除一下雾, plan: do front defrost on }
  - { kind: single, en: "the back window needs defrosting, turn that on", zh: 后窗除霜给我启动一下, plan: do rear defrost on }
  - { kind: single, en: wind down my window for me, zh: 把我旁边这个窗户降下来, plan: do window on }
  - { kind: single, en: put all four windows back up, zh: 四个窗户都给升回去, plan: do window off all }
  - { kind: single, en: open the rear left window about half, zh: 左后那个窗开个一半左右, plan: do window to 50 rear left }
  - { kind: single, en: close the window on the passenger's side would you, zh: 副驾驶旁边的窗关严一点, plan: do window off passenger }
  - { kind: single, en: let's get that sunroof open, zh: 把头顶天窗给敞开, plan: do sunroof on }
  - { kind: single, en: time to slide the sunroof shut, zh: 天窗可以关起来了, plan: do sunroof off }
  - { kind: single, en: pull the sunshade across to close it, zh: 遮阳帘拉好挡挡光, plan: do sunshade off }
  - { kind: single, en: fire up my heated seat, zh: 我这个座椅加热开起来吧, plan: do seat heating on }
  - { kind: single, en: that's plenty of seat heat so switch it off, zh: 座椅加热够了，关了吧, plan: do seat heating off }
  - { kind: single, en: passenger seat warmer on level one please, zh: 副驾座椅加热来个一档, plan: do seat heating to 1 passenger }
  - { kind: single, en: I want air blowing through my seat so start the ventilation on it, zh: 座椅通风赶紧安排一下, plan: do seat ventilation on }
  - { kind: single, en: how about a back massage, zh: 我想按摩放松一下, plan: do massage on }
  - { kind: single, en: you can stop massaging now, zh: 按摩不用按了, plan: do massage off }
  - { kind: single, en: get some heat into the steering wheel, zh: 方向盘给加加热, plan: do steering wheel heating on }
  - { kind: single, en: flick the ceiling light on for a sec, zh: 顶灯打亮一下我找个东西, plan: do dome light on }
  - { kind: single, en: I'm done with the reading light, zh: 阅读灯用完了，熄了吧, plan: do reading light off }
  - { kind: single, en: let's have some mood lighting, zh: 来点氛围灯, plan: do ambient light on }
  - { kind: single, en: tone the ambient lighting down a touch, zh: 氛围灯别太亮，暗一点儿, plan: do ambient brightness down }
  - { kind: single, en: I need the fog lamps switched on, zh: 雾灯给我打起来, plan: do fog lights on }
  - { kind: single, en: stick the hazards on quickly, zh: 快点把双闪打上, plan: do hazard lights on }
  - { kind: single, en: tuck the wing mirrors in, zh: 两边后视镜给收一收, plan: do mirror fold on }
  - { kind: single, en: start wiping the windshield, zh: 雨刮器开一开, plan: do wipers on }
  - { kind: single, en: "I love this song, louder please", zh: 这歌好听，声音放大些, plan: do volume up }
  - { kind: single, en: bring the stereo down some, zh: 音响的声音稍微压低点, plan: do volume down }
  - { kind: single, en: make the volume an even fifty, zh: 音量就定在五十吧, plan: do volume to 50 }
  - { kind: single, en: have the sat nav speak louder, zh: 导航说话声音再响一点, plan: do navigation volume up }
  - { kind: single, en: take the screen brightness down a step, zh: 中控屏亮度降一格, plan: do screen brightness down }
  - { kind: single, en: get rid of the heads-up display, zh: 抬头显示我不想看了，关掉, plan: do head up display off }
  - { kind: single, en: freshen the cabin with the fragrance, zh: 放点香氛出来, plan: do fragrance on }
  - { kind: single, en: kick on the air purifier, zh: 净化一下车里的空气, plan: do air purifier on }
  - { kind: single, en: start charging on the wireless pad, zh: 无线充电给我开开, plan: do wireless charging on }

  - { kind: added, en: extend the running boards, zh: 打开电动踏板, plan: do running boards on }
  - { kind: added, en: running boards off please, zh: 把踏板关了, plan: do running boards off }
  - { kind: added, en: switch on noise cancelling, zh: 开启主动降噪, plan: do noise cancelling on }
  - { kind: added, en: get rid of that road hum, zh: 帮我降噪, plan: do noise cancelling on }
  - { kind: added, en: put the car in camping mode, zh: 进入露营模式, plan: do camping on }
  - { kind: added, en: we're done camping, zh: 露营模式退出吧, plan: do camping off }
  - { kind: added, en: turn the subwoofer down, zh: 低音炮小一些, plan: do subwoofer down }
  - { kind: added, en: subwoofer at 70, zh: 低音炮调到七十, plan: do subwoofer to 70 }
  - { kind: added, en: share my arrival time, zh: 分享一下我的行程, plan: do share eta }
  - { kind: added, en: let the family know our ETA, zh: 把行程发给家人, plan: do share eta }
  - { kind: added, en: add 30 minutes to the parking meter, zh: 停车费续三十分钟, plan: do extend meter minutes 30 }
  - { kind: added, en: top up the meter by 45, zh: 车位续费四十五分钟, plan: do extend meter minutes 45 }
