# Mandarin: answers to a flow's questions, and corrections of them.
roots:
  reply: <opener> <before> ((<fill> [的|吧])+|<new_name>) [就(行|好|可以)[了]|好了] <after>
  amendment: <amendment> <after>
  words: <words>
  # What the recogniser is guided along while a slot or a choice is awaited.
  slot_answer: <before> ((<command> <between>)+|<halt> <after>|(<cancel>|<yes_or_no>|<ranked>|<party>|<zone_one>|<time>) <after>)

numerals:
  values: { 幺: 1 }

rules:
  pick: "[<correction>] [我] [就] [选[择]|要|是|用|换[成|到]|改成|打给|看看] <ranked> [就(行|好|可以)|好|不错|可以]"
  party:
    - "[我们|一共|总共|有|就] [一共|有] {#count:people} ([个|位] (人|大人)|位)"
    - "[我们] (俩[人] {people=2}|仨[人] {people=3})|就我 [自己|一个] {people=1}"
  period: ((早上|上午|早晨|凌晨) {period=am}|(下午|傍晚) {period=pm}|(晚上|夜里|晚) {period=night}|中午 {period=noon})
  minute: <digits>|零<digit>|<tens>
  time:
    - "[<period>] {#count:hour} (点[钟]|时) [整|半 {minute=30}|一刻 {minute=15}|三刻 {minute=45}|{#minute:minute} 分|{#round_minute:minute}] [左右]"
    - "[<period>] {#digits:hour} {#digits:minute}"
    - <period>
  # With no 分 after it, a small number is the party: 七点四个人.
  round_minute: 十[五]|(二|三|四|五)十[五]|零五|<digits>
  date:
    - (今(天|日|儿) {days=0}|明(天|日|儿) {days=1}|后天 {days=2}|大后天 {days=3}|{#count:days} 天[以|之]后)
    - (今晚 {days=0} {period=night}|明晚 {days=1} {period=night}|明早 {days=1} {period=am})
    - "[这[个]|本|下[个] {weeks=1}|下下[个] {weeks=2}] (周|星期|礼拜) {weekday}"
    - "[{#digits:year} 年] {#count:month} 月 {#count:day} (号|日)"
    - "{#day_number:day} (号|日)"
  day_number: <digits>|[二|三] 十 [<digit>]
  detail: <party>|<time>|<date>
  change: "[<correction> {correct=true}] [把] [人数|日期] [(改|换)(成|为|到|回) {correct=true}|改|换|是|就|要|订|定|选[择]|那就|大概]"
  wrong: (<count> ([个] 人|位|个|点[半])|今天|明天|后天)
  amendment_to:
    - "[<correction>] [改成|改] 发给 {*:to}"
    - <correction> [是] [给] [我] {kin:to}
    - (改|换)成 [给] [我] {kin:to}

lists:
  slot_name: { time: 时间, people: 人数, place: 餐厅|饭店|地方, text: 内容, to: 联系人|收件人 }
  # What may be asked of a restaurant before the question has come to it.
  cuisine:
    川菜: 川菜|四川菜
    粤菜: 粤菜|广东菜
    湘菜: 湘菜|湖南菜
    中餐: 中餐
    西餐: 西餐
    火锅: 火锅
    日料: 日料|日本(菜|料理)|寿司
    意大利: 意大利[菜]|意餐|披萨
    牛排: 牛排
    海鲜: 海鲜
    烧烤: 烧烤|烤肉
  weekday: { 1: 一|1, 2: 二|2, 3: 三|3, 4: 四|4, 5: 五|5, 6: 六|6, 7: 日|天 }
  # People who can be named with no word to mark where the name ends.
  kin:
    {
      妈妈: "妈[妈]|老妈",
      爸爸: "爸[爸]|老爸",
      老婆: 老婆|媳妇,
      老公: 老公,
      姐姐: 姐姐,
      妹妹: 妹妹,
      哥哥: 哥哥,
      弟弟: 弟弟,
      老板: 老板,
    }

sentences:
  fill:
    - say:
        - "[不是 <wrong>] <change> (<detail>|{#count:number}|{#count:people} 个) [不是 <wrong>] {tool=dialogue.fill}"
        - "[<correction>] [把] 时间 [(改|换)[成|为|到|回]] (<date>|<time>|{#count:hour}) {tool=dialogue.fill}"
      example: 不对，改成四个人
    - say: "[<correction>] [是] (<zone_one> [车窗|窗户]|(全部|所有|都要) [的] {zone=all}) {tool=dialogue.fill}"
      example: 左后
    - say:
        - "[<correction>] ((改|修改|换) [一下|下|个] {slot_name:redo}|[把] {slot_name:redo} (不对|错了|不行|(改|换) [一] 下)) {tool=dialogue.fill}"
        - "[<correction>] (换 [一] 家 [餐厅|店] {redo=place}|重[新](说|写) {redo=text}) {tool=dialogue.fill}"
      example: 改一下时间
    - say: <change> [吃] [[一] (个|家)] {cuisine:query} [馆|店|厅|餐厅] {tool=dialogue.fill}
      example: 吃川菜
    - say: <kind> 呢 {tool=dialogue.fill}
      example: 停车场呢

  # Nothing follows these, or the 三 of 张三 would be read as a count.
  new_name:
    - say: "[<correction>] (名字|姓名) (写|留|是|用|改成) {*:name} {tool=dialogue.fill}"
      example: 名字写张三
    - say: <amendment_to> {tool=dialogue.fill}
      example: 不对，发给爸爸

  amendment:
    - say: <amendment_to> {tool=dialogue.fill}
      example: 改成发给小明
    - say: ((跟|对)(他|她)说|告诉(他|她)|就说|内容是) {*:text} {tool=dialogue.fill}
      example: 跟她说我到了

  words:
    - say:
        - <opener> [[我][想|要](去|到)|去|到|给|打给|是|就|在|选|要|找] {*:words} [那(个|家)] [吧] {tool=dialogue.words}
        - ([<correction>] [把] [餐厅|地方|目的地] (改|换)(成|为|到|去)|<correction> (是|去)|我是说|我说的是) {*:words} [吧] {tool=dialogue.words} {correct=true}
        - "[<correction>] ([把] (内容|消息|短信) (改|换)(成|为)|就说|改成说) {*:text} {tool=dialogue.fill}"
      example: 机场
    - say: (不要|不用|不行|别) {*:words} {tool=dialogue.no}
      example: 不要这么干
