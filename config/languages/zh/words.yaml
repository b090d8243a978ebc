# Mandarin word lists and shared phrases. docs/grammar.md gives the syntax.
script: Han

# Characters with several readings, as these templates use them.
sounds:
  { 调: tiao, 了: le, 都: dou, 得: de, 着: zhe, 还: hai, 行: xing, 降: jiang, 弄: nong, 模: mo, 量: liang, 为: wei }

numerals:
  values: { 零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 半: 0.5 }
  multipliers: { 十: 10, 百: 100 }
  point: [点]
  minus: [负, 下, "-"]

roots:
  command: <before> ((<halt>|<command>) <between> (<command> <between>)* [<message>] | <message> | <cancel> <after>)
  answer: <before> ((<halt>|<command>) <between> (<command> <between>)* [<message>] | <message> | (<cancel>|<yes_or_no>) <after>)

rules:
  # Politeness and joints
  before: "[[你好]小云[小云]|你好|嗯|呃|那个|那] <ask>"
  ask: "[请|请你|麻烦[你]|请问|我[想|要|想要|需要]|能不能|可不可以|能否|[你]能|[你]可以|现在|先|快[点]|赶紧] [(帮|给|替|为)我|帮忙] [再]"
  after: "[吧|啊|呀|哦|啦|呗|好吗|好不好|可以吗|行吗|行不行|好么] [谢谢[你]]"
  between: <after> [然后|并且|并|同时|还有|顺便|接着|另外|以及|还要|也] <ask>
  ba: "[[把我]把|将]"
  me: "[(给|帮)我|给] [再]"
  once: "[一下[下]|下]"
  and: "[和|跟|与|及|以及|还有]"

  # Numbers
  digit: 一|二|三|四|五|六|七|八|九
  tens: "[<digit>] 十 [<digit>]"
  whole: 零|〇|两|<digit>|<tens>|(<digit>|两)百[零<digit>|<tens>]
  number: "(-)<digits>|[负|零下] (<digits>|<whole> [点(零|<digit>)+])"
  degrees: <number> [个] (度[半]|摄氏度|°[c])|半度
  percentage: (百分之 ({#number:value}|百{value=100})|{#number:value} (%|个百分点)) {unit=percent}
  heat:
    - "[摄氏] {#degrees:value}"
    - "{#number:value} (华氏度|°f) {unit=fahrenheit}"
    - 华氏 {#degrees:value} {unit=fahrenheit}
  share: <percentage>|{fraction:value} {unit=percent}
  grade: "[第] {#number:value} [个] (档|挡|级|格)[位] {unit=level}"
  quantity: <share>|<grade>|{#number:value}
  bit: 一点[点][儿]|点[儿]|[一]些|一下|一丢丢
  slightly: "[再|稍微[再]|稍稍|稍|更]"

  # Verbs
  on: 打开|开启|启动|启用|开开|开
  off: 关闭|关掉|关上|关了|关|停掉|停用|取消
  adjust: 调[节|整|试]|设[置|定]|切[换]|换[切]|改[变]|变[换|更]|转[换]|打[开]|开[启]|放|弄|定|拨|整|搞|控制|保持
  to: 到|成|为|至|在
  raise: (调|升|提|加|增|开|放|变|弄)(高|大)|增加|提升|上调|上升|往上调|加强|增强|调强|加
  lower: (调|降|减|关|开|放|变|弄)(低|小)|减少|下调|下降|往下调|减弱|调弱|降|减
  set: (<adjust>|<raise>|<lower>|升) <to>|调[节|整]|设[置|定]|到
  direction: (<raise>{action=up}|<lower>{action=down})
  comparison: ((高|大|强){action=up}|(低|小|弱){action=down})
  extreme: (最(高|大|强){action=max}|最(低|小|弱){action=min}) [档|挡|值]

  # Things, with the places that they are in
  all: 所有|全部|全车|整车|全
  where: ({zone} [的] (<and> {zone} [的])* [<all> [的] {all=true}] | <all> [的] {zone=all}|车[内|里|上][的])
  of: "[<where>]"
  switched: <of> {switch:tool}
  opened: <of> {opening:tool}
  item: <switched>|<opened>
  items: <each:item> (<and> <each:item>)*
  switches: <each:switched> (<and> <each:switched>)+
  openings: <each:opened> (<and> <each:opened>)*
  levelled: <of> {level:tool}
  seat_extra: "{seat_function:tool}"
  seat_extras: <of> (座椅|座位) [的] <each:seat_extra> (<and> <each:seat_extra>)+
  window: <of> <window_name> {tool=window}
  window_name: 车窗[户|玻璃]|窗[户|子]|[车]玻璃
  climate: (<of> (空调 [的]|冷气|暖气|暖风) [<where>] [温度]|<of> (温度|气温)) {tool=temperature}
  tint: "{color:value} {tool=ambient_color}"
  lit: <ambient_name> {tool=ambient_light} {action=on}
  ambient: <of> <ambient_name>
  ambient_name: (氛围|气氛|环境)灯[光]
  wiper_name: "[前] (雨刮|雨刷)[器]|刮水器"
  mirror_name: "[外|车外] (后视镜|倒车镜|反光镜)"
  mirrors: <of> <mirror_name> {tool=mirror_fold}
  doors: <of> (车门|门|车) [锁] {tool=door_lock}
  seat: <of> (座椅|座位|椅子)
  backrest: <of> [座椅|座位] [的] (靠背|椅背) {tool=seat_recline}
  airflow: <of> [空调] [的] [风向|出风[口|方向|模式]|吹风[方向|模式]|风]
  everything: "[都|全[部][都]] {all=true}"
  asked: <item>|<levelled>|<doors>|<mirrors>

lists:
  zone:
    own: 我[这边|这侧|旁边|这里|这儿]
    driver: 主驾[驶][位|座|室][侧|这边]|驾驶(员|位|座|室)[侧]|司机[位|这边|那边]
    passenger: 副驾[驶][位|座|室][侧|那边]|[前排]乘客[位|侧|那边]
    front: 前[排|面|边|座|部|舱] [两个|两边|左右] | (第一|一)排[左右]|主副驾[驶]
    rear: 后[排|面|边|座|部|舱] [两个|两边|左右] | (第二|二)排[左右]
    left: 左[边|侧|面][前后] {all=true}
    right: 右[边|侧|面][前后] {all=true}
    front_left: 左[侧|边]前[排|方|面|边|座]|前[排|面]左[边|侧]
    front_right: 右[侧|边]前[排|方|面|边|座]|前[排|面]右[边|侧]
    rear_left: 左[侧|边]后[排|方|面|边|座]|(后[排|面|座]|[第]二排)左[边|侧]
    rear_right: 右[侧|边]后[排|方|面|边|座]|(后[排|面|座]|[第]二排)右[边|侧]
    rear_driver: 主驾[驶]后[排|面|方]
    rear_passenger: 副驾[驶]后[排|面|方]
    all: 四[个|扇]|两[边|侧]

  fraction:
    50: 一半[儿]|半|二分之一
    33: 三分之一
    67: 三分之二
    25: 四分之一
    75: 四分之三
    20: 五分之一

  # Functions that are turned on and off
  switch:
    air_conditioning: 空调[制冷|系统]|冷气|制冷[模式]|a c|ac
    recirculation: "[空调|空气] 内循环[模式]"
    fresh_air: "[空调|空气] 外循环[模式]"
    front_defrost: "[前 [挡风[玻璃]|风挡|挡|窗]|挡风玻璃|风挡|玻璃] (除雾|除霜)[器|模式|功能]"
    rear_defrost: 后 [挡风[玻璃]|风挡|挡|[车]窗|玻璃] (除雾|除霜)[器|模式|功能]|后(挡风[玻璃]|风挡|窗)加热
    both_defrost: 前后 [挡风[玻璃]|风挡|挡|窗] (除雾|除霜)
    fan: "[空调] (风扇|风机|鼓风机|吹风)"
    seat_heating: (座椅|座位|椅子)[的](加热|制热)[功能]
    seat_ventilation: (座椅|座位|椅子)[的](通风|制冷|吹风)[功能]
    massage: "[(座椅|座位|椅子)[的]] 按摩[功能]"
    dome_light: "[车]顶灯|(车内|室内)[顶|照明]灯[光]"
    reading_light: 阅读灯
    ambient_light: <ambient_name>
    headlights: "[前|车]大灯|前照灯|车灯|头灯|灯光"
    low_beam: 近光[灯]
    high_beam: 远光[灯]
    fog_lights: 雾灯
    front_fog_light: 前[面|边][的]雾灯
    rear_fog_light: 后[面|边][的]雾灯
    parking_lights: (示廓|示宽|轮廓|位置|驻车|小)灯
    hazard_lights: 双闪[灯]|双跳[灯]|危险(报警|警示|警告)[闪光]灯|应急灯|警示灯
    all_lights: <all> [的] (灯[光]|车灯)
    interior_lights: <all> [的] (车内|室内)[的]灯[光]|(车内|室内)[的] <all> [的] 灯[光]
    mirror_heating: <mirror_name> (加热|除雾|除霜)
    wipers: <wiper_name>
    child_lock: "[车窗] (儿童[安全]锁|童锁)|车窗锁"
    steering_wheel_heating: 方向盘[的]加热
    air_purifier: 空气净化[器]
    head_up_display: hud|抬头显示
    wireless_charging: 无线充电
    both_fog_lights: 前后雾灯
    fragrance: "[车载] (香氛|香薰)[系统]"
    center_screen: 中控[显示]屏[幕]|主屏[幕]|屏幕|显示屏|大屏
    passenger_screen: 副驾[驶][的][娱乐|显示]屏[幕]
    volume: 声音

  scene:
    airing: 透气
    rainy_day: 雨天
    winter: 冬日|冬季

  seat_function:
    seat_heating: 加热
    seat_ventilation: 通风
    massage: 按摩

  # Functions that open and close
  opening:
    window: <window_name>
    sunroof: "[全景|前[排]] 天窗"
    sunshade: "[[全景]天窗|前[排]] [的] (遮阳帘|遮光帘)"
    trunk: 后备(箱|厢)|尾(箱|门)|行李(箱|厢)|后尾(箱|门)|后(面|边)[的](后备|行李)(箱|厢)

  # Functions that take a number or a level
  level:
    fan: "[空调] [的] (风量|风速|风力|风扇[转速|速度]|风)[大小|等级|档位|挡位]"
    seat_heating: (座椅|座位)[的]加热[温度|档位|挡位]
    seat_ventilation: (座椅|座位)[的]通风[风量|档位|挡位]
    massage: "[(座椅|座位)[的]] 按摩[强度|力度|档位|挡位]"
    ambient_brightness: <ambient_name> [的] [亮度]
    screen_brightness: "[中控] (屏幕|显示屏|屏) [的] 亮度"
    volume: "[媒体|多媒体|音乐|音响] [的] (音量|声音)"
    navigation_volume: 导航 [的] [播报|语音] [的] (音量|声音)
    wipers: <wiper_name> [的] [速度|档位|挡位]

  dimmable:
    ambient_brightness: <ambient_name> [的] [亮度]
    screen_brightness: "[中控] (屏幕|显示屏|屏) [的] [亮度]"

  strength:
    33: 低(档|挡)
    67: 中(档|挡)|中等

  wiper_mode:
    SLOW: (慢|低)(速|档|挡)
    MEDIUM: 中[速|档|挡]
    FAST: (快|高)(速|档|挡)|最快
    INTERVAL: 间歇[档|挡]|间隔
    RAIN_SENSOR: 自动[档|挡|感应]|雨量感应

  air_direction:
    UP: 吹(窗|玻璃|挡风玻璃|前挡)|(向|朝|往)上[吹]
    MIDDLE: 吹(脸|面[部]|人|头|身体)|对着(人|脸|我)吹|(向|朝|往)中间[吹]
    DOWN: 吹(脚|足|腿)[部]|对着(脚|腿)吹|(向|朝|往)下[吹]

  color:
    "#FF0000": 红[色]
    "#FFA500": (橙|橘)[色]
    "#FFFF00": 黄[色]
    "#00FF00": 绿[色]
    "#00FFFF": 青[色]
    "#0000FF": 蓝[色]
    "#800080": 紫[色]
    "#FFC0CB": 粉[红][色]
    "#FFFFFF": 白[色]

  # What can only be asked about
  gauge:
    speed: 车速|速度|时速
    fuel: "[剩余] (油量|燃油|汽油)"
    cabin_temperature: (车[内|里]|室内)[的](温度|气温)
    gear: 档位|挡位
    rain: 雨量
    daylight: "[外面|车外][的](光线|光照)[强度]"
    power: 电源[状态]
    location: "[车的|我的]位置|坐标"
