# Mandarin: requests that start a flow, and those for a service that need none.
roots:
  # Free text starts a new reading at every word, so what can follow it is written once and kept small.
  request: <request_lead> ([<rest> <between>|<commands>] (<requests> (<ending>|<between> <rest_after>)|<dictated>)|<idle> <after>|<bare_play> <after>)
  request_alone: <request_lead> ([<commands>] (<requests> <ending>|<dictated>)|<idle> <after>|<bare_play> <after>)

rules:
  request_lead: <opener> [<correction>|<cancel>|<need>] <before>
  need: "[我[们]|车] [快|有点|好] (没油|没电|饿|渴|困) [了]"
  commands: (<command> <between>)+
  # A lone 去 or 找 turns up inside titles and names, so after a request it needs a joining word or a command first.
  any_request: <request>|<title>|<vague_request>
  following: <between> (<request>|<title>|<commands> [<any_request>])|<after> (然后|并且|接着|顺便|再) <ask> <vague_request>
  requests: <any_request> (<following>)*
  ending: <after> [<second_thought>]|<between> <dictated>
  dictated: <message>|<loose_message>
  look: (找[找]|搜[索]|查[找|询]|寻找|推荐) [一下|下] [[一](个|家|些)|几(个|家)]
  nearby: "[我|这|离我] (附近|周边|周围|旁边|沿途|路上) [的]"
  sought: "[<nearby>] [[一](个|家)] [(([离我]最近|近[一]点[儿]) {sort=distance}|(评分(最|比较)高|评分高|评价[最]好|口碑好|最好|好[一]点[儿]|不错) {sort=rating}|([最]便宜[[一]点[儿]]) {sort=price}) [的]] [<nearby>]"
  kind: "{amenity:query}"
  there: ((那[里|儿|边]|这[里|儿]|(那|这)(家[店|餐厅]|个[地方])) {there=true}|<ranked>)
  destination: <sought> {*:query}
  guide: "[开始] 导航 [一下] (去|到|至|前往)|(带|送|载)我[们] (去|到)|开[车] (去|往)|前往|(规划|查)[一下] (去|到)|[把] 目的地 (设[置]|改|换)(为|成|到)"
  booking_detail: ([<correction> [是|改成]] <detail>|在 <there>|在 {*:query}) [的]
  a_table: 位[子|置]|座[位]|[餐]桌[子]|餐[厅|位]|饭店|包(间|厢)
  a_text: "[一] [条|个] (消息|短信|信息|微信|短消息)"
  saying: 说|告诉(他|她)[说]|跟(他|她)说|内容(是|为)|就说
  dial: (打|拨[打]|通|回) [一] [个|下|通] 电话
  play: 播放|[随机|随便] (播[放]|放|来|听) [一] (首|点[儿]|些|曲|支)|[想|要] 听 [一下]
  music: 音乐|歌[曲|儿]

lists:
  amenity:
    咖啡: 咖啡[店|馆|厅|屋]|喝咖啡的地方
    餐厅: 餐厅|餐馆|饭店|饭馆|美食|[好]吃的|(吃饭|吃东西)的[地方]|地方吃饭
    加油站: 加油站|加油的地方|地方加油
    充电站: 充电(站|桩)
    停车场: 停车(场|位)|车位|停车的地方|地方停车
    厕所: 厕所|卫生间|洗手间|服务区

sentences:
  request:
    - say:
        - "[<nearby>|在附近|想|要] (<look>|看[看|一下]) [附近] [有没有|有什么] <sought> <kind> {flow=find_place} {tool=dialogue.start}"
        - 把 <sought> <kind> 找 [一下] {flow=find_place} {tool=dialogue.start}
        - (<nearby> [哪[里|儿]] (有没有|有什么|有哪些|有啥|有)|哪[里|儿]有|有没有|有什么|有啥) <sought> <kind> [推荐] [吗|呢] {flow=find_place} {tool=dialogue.start}
        - "[我] [想|要] (喝[杯|点]咖啡 {query=咖啡}|[去] (吃[个]饭|吃点东西) {query=餐厅}|[有点|好]饿[了] {query=餐厅}|[去] 加[个|一下|点]油 {query=加油站}) {flow=find_place} {tool=dialogue.start}"
        - "[<nearby>] 哪[里|儿] (可以|能) (停车 {query=停车场}|加油 {query=加油站}|吃饭 {query=餐厅}|充电 {query=充电站}) {flow=find_place} {tool=dialogue.start}"
        - <look> 地方 {flow=find_place} {tool=dialogue.start}
      example: 找一下附近的咖啡店
    - say:
        - (<look> <nearby>|<nearby> (有没有|有什么|有哪些|哪[里|儿]有)) <destination> [吗|呢] {flow=find_place} {tool=dialogue.start}
        - (找|推荐) [一] 家 <destination> {flow=find_place} {tool=dialogue.start}
        - (<nearby> 有 {*:query} 吗|最近的 {*:query} 在哪[里|儿] {sort=distance}) {flow=find_place} {tool=dialogue.start}
      example: 找一家评分高的川菜馆

    - say:
        - (<guide>|[就] 去) <there> {flow=navigate} {tool=dialogue.start}
        - (导航|(带|送)我[们]|开) 过去 {there=true} {flow=navigate} {tool=dialogue.start}
        - "[导航|(带|送)我[们]|开车] (回家 {query=家}|(回公司|去上班) {query=公司}) {flow=navigate} {tool=dialogue.start}"
        - <guide> <destination> [的路线] {flow=navigate} {tool=dialogue.start}
        - "[去|到] {*:query} 怎么走 {flow=navigate} {tool=dialogue.start}"
        - "[开始|打开|开启|启动] 导航 [一下] {flow=navigate} {tool=dialogue.start}"
      example: 导航去机场
    - say: ((取消|停止|结束|退出|关闭|关掉) 导航|[把] 导航 (关了|关掉|取消|结束)|(不用|别)导航了) {tool=stop_navigation}|(继续|恢复) 导航 {tool=resume_navigation}
      example: 取消导航

    - say:
        - (<booking_detail>)* [帮我|给我] (订|定|预订|预定|预约) [一下] [[一] (个|张)] (<detail> [的]|<there> [的]|{*:query} (的|<detail> [的]))* [[一] (个|张)] <a_table> (<booking_detail>)* {flow=book_table} {tool=dialogue.start}
        - (<booking_detail>)* [帮我|给我] (订|预订|预定) [一下] [[一] (个|张)] [<there>|{*:query}] (<detail> [的])+ [<a_table>] {flow=book_table} {tool=dialogue.start}
        - (订|预订|预定) [一下] <there> {flow=book_table} {tool=dialogue.start}
      example: 订明天晚上七点四个人的位子

    - say:
        - (给 {*:to} <dial>|(<dial> 给|打给|拨给|呼叫|致电) {*:to}) {flow=call} {tool=dialogue.start}
        - (拨打 [一下] {*:to} [的电话|电话[号码|号]]|打 [一下] {*:to} 的 (电话|手机)) {flow=call} {tool=dialogue.start}
        - (<dial>|拨号) {flow=call} {tool=dialogue.start}
      example: 给妈妈打电话
    - say: (挂断[电话]|挂[掉]电话|[把] 电话挂(了|掉|断)|结束通话) {tool=end_call}
      example: 挂断电话

    - say: ((<play>|放[个]|听[个|听]|打开|继续[播放|放|听]) <music>|继续播放|恢复播放|开始播放) {flow=play} {tool=dialogue.start}
      example: 播放音乐
    - say:
        - (暂停 [一下] [播放] [<music>]|(停止|关闭|关掉) (播放 [<music>]|<music>)|[把] <music> (暂停|停了|停掉|关了|关掉) [一下]|别放了) {tool=pause_media}
        - ([播放|放|切[换][到]|换] 下一(首|曲|个)|换一首|切歌|换[首|个]歌|跳过[这首]) [<music>] {tool=next_track}
        - "[播放|放|切[换][到]|换|回到] 上一(首|曲|个) [<music>] {tool=previous_track}"
      example: 下一首

    - say:
        - ((打开|开) {action=on}|(关闭|关上|关掉|关) {action=off}) (那|另[外]一|其中一|一) (个|扇) <window_name> {thing=window} {flow=which} {tool=dialogue.start}
        - 把 (那|另[外]一|其中一) (个|扇) <window_name> (打开 {action=on}|(关上|关掉|关闭) {action=off}) {thing=window} {flow=which} {tool=dialogue.start}
      example: 打开另一扇车窗

  title:
    - say: ([循环|随机] 播放 [一下|下] [[一] 首]|(播|放|来|听|换) [一] 首|(放|听) [一] 点[儿]|[我] (想|要) 听 [一下|[一] 首]) [音乐|歌曲] {*:title} [的 <music>|音乐|歌曲] {flow=play} {tool=dialogue.start}
      example: 播放周杰伦的歌

  vague_request:
    - say: <nearby> {*:query} {flow=find_place} {tool=dialogue.start} {weak=true}
      example: 附近的川菜馆
    - say: 联系 [一下] {*:to} {flow=call} {tool=dialogue.start} {weak=true}
      example: 联系一下妈妈
    - say: (<nearby>|最近的 {sort=distance}) <sought> <kind> [在哪[里|儿]|有哪些] {flow=find_place} {tool=dialogue.start}
      example: 最近的加油站在哪里
    - say: ((找[找]|搜[索]|查找) [一下|下]|[我] (想|要) 吃) <destination> {flow=find_place} {tool=dialogue.start} {weak=true}
      example: 我想吃火锅
    - say: ([我们] [改] 去|导航) <destination> {flow=navigate} {tool=dialogue.start} {weak=true}
      example: 我要去火车站
    - say:
        - (来 [一] (点[儿]|个)|放|播 [一下]|听|推荐 [[一] (首|些|点[儿])]) {*:title} ([的] <music>|的 <music> {*:title}) {flow=play} {tool=dialogue.start} {weak=true}
        - (唱 [一] 首 {*:title}|(给我|帮我|请) 放 [一下] {*:title} 的 {*:title}) {flow=play} {tool=dialogue.start} {weak=true}
      example: 来点轻松的音乐

  # Free text runs to the end of the utterance, so nothing inside a message is ever a command.
  message:
    - say:
        - 给 {*:to} 发[送] <a_text> [<saying>] {*:text} {flow=message} {tool=dialogue.start}
        - 发[送] <a_text> (给|告诉) {*:to} <saying> {*:text} {flow=message} {tool=dialogue.start}
      example: 给妈妈发消息说我晚点到
  loose_message:
    - say:
        - (发[送]|写) <a_text> [吧|<saying> {*:text}] {flow=message} {tool=dialogue.start}
        - (给 {*:to} 发[送] <a_text>|发[送] <a_text> 给 {*:to}) [吧] {flow=message} {tool=dialogue.start}
        - (发[送] <a_text> (给|告诉|跟)|告诉) [我] {kin:to} [说] {*:text} {flow=message} {tool=dialogue.start}
        - ((跟|给|和) [我] {kin:to} (说|留言 [说]) [一声|一下]|告诉 {*:to} (说|我{lead=我})) {*:text} {flow=message} {tool=dialogue.start}
      example: 发短信给妈妈

  # Only as a whole utterance: before other words it begins a title.
  bare_play:
    - say: 播放 {flow=play} {tool=dialogue.start}
      example: 播放
  second_thought:
    - say: "[还是] (算了|不用了|不去了|取消|当我没说)+ [吧] {tool=dialogue.no}"
      example: 导航回家，算了
  rest:
    - say: "{*:words} {tool=dialogue.rest}"
      example: 打开冰箱导航回家
  rest_after:
    - say: (打开{lead=打开}|关闭{lead=关闭}|关掉{lead=关掉}|开启{lead=开启}|把{lead=把}|然后|并且|顺便) {*:words} {tool=dialogue.rest}
      example: 导航回家打开冰箱
  idle:
    - say: (去(年|你|掉|除|死)|告诉(我|你)|找(不|死|到|我)|导航(的|声|音量|播报|语音|设置|嗓门|说|太(吵|响|大声|小声|啰嗦|烦)|有点|好吵)|播放(器|列表|界面|模式|设置|速度)|呼叫(中心|转移)) [{*:words}] {tool=dialogue.idle}
      example: 去年这个时候
