# Mandarin: requests to memory, the answers to its questions and to offers, and the wording of both. See docs/memory.md.
roots:
  memory: <opener> [不对] <before> [你] <memory> [了] <after> [<second_thought>]
  # Only a sentence with one of these words is cut into clauses to look for a request to memory.
  about_memory: "[{*:words}] (记|忘|存|删|常|习惯|喜欢|平时|老|为|成) [{*:words}]"
  imperative: <ask> (打开|开|关|把|将|调|导航|带我|送我|去|回家|播放|放|找|给|打|发|锁) [{*:words}]
  preference: <preference> (<and> <preference>)* <after>
  note: <note>
  # Words that are taken for an address where the driver did not say that they are one.
  address: "[{*:words}] (<digits>|路|街|巷|弄|号|区|园|苑|湾|村|镇|市|县|楼|厦|城|府|庄|寓|大道|广场|中心|胡同) [{*:words}]"
  aside: <aside> [了] <after>
  amount: <amount_answer> <after>
  unremember: <opener> <before> (撤销|取消 [掉]|当我没说) <after>
  in_full: "[{*:words}] (全|彻底|到底|最大) [{*:words}]"

rules:
  remember: "[要|得] (记住|记下[来]|记一下|记着|记好|记录[一下|下来]|记一记|别忘了|不要忘[记|了]) [啊|哦|了]"
  save: <remember>|保存[一下|下来]|存[一下|下来|起来]|收藏
  save_as: (设[置|定]|保存|存|记[录|住]|标[记|注]|定|收藏|添加|当|改) (为|成|作|做)|作为
  forget: 忘(掉|记|了)|删(除|掉|了)|清(除|空|掉|理)|抹(掉|除|去)|擦除|移除
  usually: 平时|平常|通常|一般|经常|常|一直|总是|比较|最|更|开车[的]时[候]
  i_like: 我 (<usually>)* (喜欢|习惯|偏好|爱|常用|要) [把|用|开]
  usual_word: 常用|惯用|习惯|[最] 喜欢|偏好|默认|(平时|平常|通常|一般|往常|经常) [用|喜欢|习惯|开|设|调]|常开|(保存|记住|存) [好|过]
  my_usual: "[我 [的]] <usual_word> [的] [那个]"
  how_i_like: (<my_usual> [那样|样子|设置|档位|挡位|位置|大小|数值]|老样子|老规矩|(跟|和|像) (平时|平常|往常) 一样)
  kept: "[{zone} [的]] ([空调|车内] [的] 温度 {thing=temperature}|{level:thing}|{switch:thing}|{opening:thing}|((座椅|座位) [的] [位置]|坐姿) {thing=seat_position}|[座椅] (靠背|椅背) [角度] {thing=seat_recline}|(<ambient_name>|灯光) [的] 颜色 {thing=ambient_color}|风向 {thing=air_direction}) [的] [设置|偏好|档位|挡位]"
  kept_all: <each:kept> (<and> <each:kept>)*
  setup: 设置|设定|偏好|配置|模式
  here: 这[里|儿|边]|这个 (地方|位置|地点|地址)|[我] (当前|现在|目前) [所在] [的] [这个] (位置|地点|地方|地址)|此(处|地)|我的位置
  that_place: 那[里|儿|边]|那个 (地方|位置|地点|地址)|它|(那|这)家[店]|这个目的地
  spot: "[我[们] [的]] [新] ((家[里|庭]|住处) {label=home}|(公司|单位|办公室|(工作|上班) [的] (地点|地方)) {label=work})"
  spot_tail: "[[的] (地址|位置|住址)]"
  about_me: (关于|有关) 我 [的]|我 [的]|(跟|和|与) 我 (有关|相关) 的
  data: "[个人|隐私] (数据|信息|资料|记忆|记录|档案)"
  whole_of: (所有|全部|一切) [的]
  all_of_me: ([你] [(记住|记得|知道|保存|存|记) 的] [<whole_of>] <about_me> ([<whole_of>] <data>|<whole_of> [事[情]|东西|内容])|[<whole_of>] (关于|有关) 我的 (事[情]|东西)|[你 [的]] [<whole_of>] (记忆|个人 <data>)|[你] (记住|记得|保存|记) 的 [<whole_of>] (东西|内容|事[情]|一切|<data>)|<whole_of> <data>)
  group: "[我 [的]] [<whole_of>] [(保存|记住|存) 的] [常用] ((偏好 [设置]|喜好|常用设置) {kind=setting}|(地点|地址) {kind=place}|(笔记|备忘[录]) {kind=note}|习惯 {kind=habit})"
  all_gone: "[都|全[部][都]] [给我|帮我] <forget>"
  which: 什么|啥|哪些|多少|些什么
  tell: 告诉我|说[说|一下]|查[看|询|一下]|看[看|一下]|列出|念一下|读一下|显示
  asking: "[呢|吗|来着]"

sentences:
  memory:
    - say:
        - ((<remember>|[要] 记得|(以后|今后) [都] [要] [记住|记得]) <i_like>|(以后|今后) [我] 都 (要|用)) {*:liking} {op=remember} {tool=dialogue.memory}
        - (以后|今后) {*:liking} {weak=true} {apply=true} {op=remember} {tool=dialogue.memory}
        - <i_like> {*:liking} [你|请|帮我|给我] (记住|记一下|记下来|记着|记好) {op=remember} {tool=dialogue.memory}
        - (记住|记下[来]|记一下|记录一下) {*:words} {op=remember} {tool=dialogue.memory}
        - <ba> {*:liking} <save_as> <my_usual> [<setup>] {op=remember} {tool=dialogue.memory}
      example: 记住我喜欢21度
    - say:
        - "[<remember>] <my_usual> <kept> (是|为) <target> {stated=true} {op=remember} {tool=dialogue.memory}"
        - <remember> <my_usual> <kept> [是|为] <target> {op=remember} {tool=dialogue.memory}
        - <ba> <my_usual> <kept> (改|设[置|定]|换|更新|修改|调[整]) (成|为|到) <target> {op=remember} {tool=dialogue.memory}
        - (修改|更改|设置|更新) <my_usual> <kept> (成|为|到) <target> {op=remember} {tool=dialogue.memory}
        - <ba> <target> <save_as> <my_usual> <kept> {op=remember} {tool=dialogue.memory}
      example: 我常用的温度是21度
    - say:
        - (<save> [我 [的]] [这个|(现在|当前|目前) [的] [这个]] <kept_all>|<ba> [我 [的]] [这个|(现在|当前|目前) [的] [这个]] <kept_all> ([给我|帮我] <save>|<save_as> <my_usual> [<setup>|温度])) {op=remember} {tool=dialogue.memory}
        - <remember> <i_like> (这个|现在的) <kept> {op=remember} {tool=dialogue.memory}
        - (<save> [我 [的]] [这些|这个|(现在|当前|目前) [的]] <setup>|<ba> (这些|(现在|当前|目前) [的]) <setup> <save>) {kind=setting} {op=remember} {tool=dialogue.memory}
        - (记住|记下[来]|记一下) [这个|它|这样] {op=remember} {tool=dialogue.memory}
      example: 记住现在的座椅位置

    - say:
        - (<ba>|设置|保存|标记) (<here>|<that_place> {there=true}) (<save_as>|为) (<spot> <spot_tail>|{*:label}) {op=place} {tool=dialogue.memory}
        - "[<remember>] (<here> [就] 是 <spot> <spot_tail>|<spot> [就] 在 <here>|我 [就] 住 [在] <here> {label=home}|我在 <here> (上班|工作) {label=work}) {stated=true} {op=place} {tool=dialogue.memory}"
        - <remember> <here> [就] (是|叫|为) {*:label} {op=place} {tool=dialogue.memory}
        - ((<ba>|设置) <spot> <spot_tail> (<save_as>|(设|改|定) (在|到)|为) <here>|<save_as> <spot> <spot_tail>) {op=place} {tool=dialogue.memory}
        - (<save> <here>|<ba> <here> <save>) {op=place} {tool=dialogue.memory}
      example: 把这里设为家
    - say:
        - (<ba> <spot> <spot_tail> (<save_as>|(设|改|定) (在|到))|(设置|修改) <spot> <spot_tail> 为) {*:words} {op=place} {tool=dialogue.memory}
        - (把|将) {*:words} <save_as> <spot> <spot_tail> {op=place} {tool=dialogue.memory}
        - (<remember>|{stated=true}) (<spot> ([的] (地址|住址|位置) (是|在)|住在)|我住在 {label=home}) {*:words} {op=place} {tool=dialogue.memory}
        - (<remember>|{stated=true}) (<spot> (在|是|住)|我住 {label=home}) {*:words} {loose=true} {op=place} {tool=dialogue.memory}
      example: 我家的地址是榆树街12号

    - say:
        - "[[把] [空调] (<set>|<adjust> 回 [到])|恢复 [到|成]|[使] 用|换回|来 [个]|(打开|开) {action=on}|按 [照]|还是] <my_usual> <kept_all> [来|调] {op=usual} {tool=dialogue.memory}"
        - (<ba>|打开 {action=on}) <kept_all> [给我|帮我] [<set>|<adjust> 回 [到]|恢复 [到|成]|用|按 [照]|还是] <how_i_like> [温度|音量|风量|颜色] [来|调] {op=usual} {tool=dialogue.memory}
        - <ba> {zone} <set> <my_usual> <kept> {op=usual} {tool=dialogue.memory}
        - 按 [照] 我的 (习惯|喜好|偏好) (<adjust>|调[节|整]) [一下] <kept_all> {op=usual} {tool=dialogue.memory}
        - (恢复|<set>) 我的 <kept> {op=usual} {tool=dialogue.memory}
      example: 调到我常用的温度
    - say:
        - "[<set>|恢复 [到|成]|[使] 用|应用|加载|按 [照]|还是] (<my_usual> <setup>|老样子|老规矩|(跟|和|像) (平时|平常|往常) 一样) [来] {op=usual} {tool=dialogue.memory}"
        - ((恢复|[使] 用|应用|加载) 我的 <setup>|按 [照] 我的 (习惯|喜好|偏好) (来|调|设置)) {op=usual} {tool=dialogue.memory}
      example: 恢复我的常用设置
    - say:
        - (调[节|整]|设置) [一下|下] [{zone} [的]] ([空调] 温度 {thing=temperature}|风量 {thing=fan}|音量 {thing=volume}) {vague=true} {op=usual} {tool=dialogue.memory}
        - <ba> [{zone} [的]] ([空调] 温度 {thing=temperature}|风量 {thing=fan}|音量 {thing=volume}) (调[节|整]|设置) (一下|下) {vague=true} {op=usual} {tool=dialogue.memory}
      example: 调一下温度

    - say:
        - "[关于我 [你]] [都|还|到底|现在] (记住|记得|知道|了解|记[录|下]|保存|存[储]|收集) [了|着] [些] ([<about_me>] <which> [<data>|偏好|喜好|习惯|事[情]|东西|内容]|<which> <about_me> [<data>|事[情]|东西|内容]) <asking> {op=recall} {tool=dialogue.memory}"
        - (对我 [都] (了解|知道) <which>|对我有 <which> 了解|[都] 有 <about_me> <which> <data>|[还] (记得|了解|认识) 我吗|我 [都] 让你记 [住] [了|过] <which>) <asking> {op=recall} {tool=dialogue.memory}
        - <tell> (<all_of_me>|你 [都] (记住|记得|知道) [了] [<about_me>] <which> [<data>]) {op=recall} {tool=dialogue.memory}
        - (<tell> <group>|<group> [都] (有|是) <which>|我 [都] (保存|存) 了 <which> <group>) <asking> {op=recall} {tool=dialogue.memory}
      example: 你记住了我的哪些信息
    - say:
        - "[[还] (记得|知道)|<tell>] (<my_usual> <kept> [是] (多少 [度]|几 (度|档|挡)|什么)|<i_like> ((什么|多少) [的] <kept>|(多少|几) 度 {thing=temperature})) <asking> {op=recall} {tool=dialogue.memory}"
        - ([还] (记得|知道) <my_usual> <kept> 吗|<tell> <my_usual> <kept>) {op=recall} {tool=dialogue.memory}
        - "[[还] (记得|知道)] 我 [的] ((家|住) {words=家}|(公司|单位) {words=公司}) <spot_tail> ([住] [在|是] 哪[里|儿]|是 (什么|啥|多少)) <asking> {op=recall} {tool=dialogue.memory}"
        - ([[还] 记得] 我 {*:words} ([是|在|叫] (什么 [时候|名字]|啥|多少|哪[里|儿|天|一天]|谁|几 (号|楼|层))) [了] <asking>|[还] 记得 我 {*:words} 吗) {weak=true} {op=recall} {tool=dialogue.memory}
      example: 我常用的温度是多少

    - say:
        - ([彻底|永久] <forget> [掉] (<all_of_me>|我)|<ba> <all_of_me> <all_gone> [掉]|把我 <all_gone>) {op=erase} {tool=dialogue.memory}
        - ((忘掉|忘记) (一切|所有|全部)|(全[部][都]|都) (忘掉|忘了)) {weak=true} {cancels=true} {op=erase} {tool=dialogue.memory}
      example: 删除我的所有数据
    - say:
        - (<forget> <my_usual> <kept_all>|<ba> <my_usual> <kept_all> <all_gone>|(忘(掉|记)|删(除|掉)) 我的 <kept_all>|把我的 <kept_all> (忘|删) (掉|了)|<forget> [我的] <kept> 偏好) {op=forget} {tool=dialogue.memory}
        - (<forget> <group> (<and> <group>)*|<ba> <group> <all_gone>) {op=forget} {tool=dialogue.memory}
        - (<forget> [我 [的]] (家[庭] {words=家}|(公司|单位) {words=公司}) (<spot_tail>|在哪[里|儿])|<ba> [我 [的]] (家[庭] {words=家}|(公司|单位) {words=公司}) <spot_tail> <all_gone>|<forget> 我的住址 {words=家}) {op=forget} {tool=dialogue.memory}
        - (<forget>|(不用|别|不要) [再] 记 [住|着]) <i_like> {*:liking} [这件事|的事] {op=forget} {tool=dialogue.memory}
        - (删(除|掉) {*:words}|把 {*:words} 删(除|掉|了)) {kind=place} {weak=true} {cancels=true} {op=forget} {tool=dialogue.memory}
        - (忘(掉|记) [关于] {*:words} [这件事|的事]|删(除|掉) [关于] {*:words} 的 (笔记|记忆|记录)|把 {*:words} [这件事|的事] 忘(掉|了)) {weak=true} {cancels=true} {op=forget} {tool=dialogue.memory}
      example: 忘掉我家的地址
    - say: ((忘(掉|记|了)|删(除|掉)) (刚才|刚刚) [我] [说] [的] [那个|话]|(别|不要|不用) 记 [住] [这个|那个|刚才的]) {cancels=true} {op=last} {tool=dialogue.memory}
      example: 忘掉刚才说的

    - say:
        - "[我] (撤回|撤销|取消|收回) [我的] [记忆] (同意|授权|许可) {op=withdraw} {tool=dialogue.memory}"
        - ([以后] (别|不要|不许|不准|不用|停止|我不 (想让|希望|同意|允许) 你) [再] (记[住|录]|保存|存储|收集|学习) (<about_me> [任何] (<data>|事[情]|东西|习惯|偏好)|任何 [<about_me>] (<data>|事[情]|东西))|(关闭|关掉|停用|停止) 记忆 [功能]|把记忆 [功能] (关了|关掉)|我不再同意) {op=withdraw} {tool=dialogue.memory}
      example: 撤回我的授权
    - say: (([我] (同意|允许) [你]|可以) (记住|记录|保存|学习) 我的 (习惯|偏好|<data>)|(记住|学习) 我的习惯|(打开|开启|启用) 记忆 [功能]) {op=consent} {tool=dialogue.memory}
      example: 你可以记住我的习惯
    - say: ([怎么] (导出|下载|备份) <all_of_me>|<ba> <all_of_me> 导出 [来]) {op=export} {tool=dialogue.memory}
      example: 导出我的数据
    # A question or a reminder is no memory.
    - say: (记住|记下[来]) (了 (吗|没[有]|么)|没[有]|吗|(要|别|不要) {*:words}|{*:words} 了 (吗|没[有])) {tool=dialogue.idle}
      example: 记住了吗
    - say: <ba> ((目的地|导航|终点) <save_as> <spot>|(<here>|<that_place>) <save_as> (目的地|终点|途经点)) {tool=dialogue.idle}
      example: 把这里设为目的地

  preference:
    - say:
        - "[<ba> <climate>|车[里|内]] [<set>|开|是|在] <heat> [左右] [的 (温度|空调)] {tool=temperature}"
        - <ba> <climate> [<set>|开|是|在] {#number:value}
        - <ba> <levelled> [<set>|开|是|在|用] (<quantity>|<extreme>)
        - <quantity> [的] <levelled>
        - (<ba> <ambient_name> [的] [颜色] [<set>|是|用] {color:value} [的]|{color:value} [的] (<ambient_name>|灯[光])) {tool=ambient_color}
        - <ba> <opened> [<set>|开] <share>
        - "{zone} (喜欢|习惯) <heat> {tool=temperature}"
        - (<item> (开着 {action=on}|关着 {action=off})|开着 <switched> {action=on})
      example: 风量三挡

  aside:
    - say:
        - "[<yes_word>] [吧] [那] [就] [帮我|给我] [把 (它|它们)] [都] ((关[上|掉|了|闭]|升起来) {gesture=close}|(打开|开[开|启]) {gesture=on}) [一下] {tool=dialogue.yes}"
        - "[<yes_word>] [你] ([可以] (记住|记下[来]|记[着]|保存|存)|[我] (同意|允许|授权|接受)) {about=consent_declined} {tool=dialogue.yes}"
        - "[<yes_word>] [都|全[部][都]] (删[除|掉]|清(除|空|掉)|忘掉) {about=erase_declined} {tool=dialogue.yes}"
        - "[<yes_word>] (好主意|走吧|出发|找一个|找一下|找吧|导航吧|带我去|麻烦你) {tool=dialogue.yes}"
        - <yes_word> (然后 [再]|并且|顺便 [再]|另外|还有|再) {*:words} {tool=dialogue.yes}
      example: 好的，关上吧
    - say:
        - "[不|不用|不要] ((别|不要|不用) (记[住]|保存|存)|[我] (不 (同意|允许|授权)|拒绝)) {about=consent_declined} {tool=dialogue.no}"
        - "[不|不用|不要] ((别|不要|不用|不) (删[除|掉]|清除)|留着) {about=erase_declined} {tool=dialogue.no}"
        - "[不|不用|不要] [了] ((别|不要|不用) (关|管|问|提醒 [我])|[就] 开着|[我] 知道|别烦我|别吵) {tool=dialogue.no}"
      example: 不用，开着吧
  amount_answer:
    - say: ([<set>|就] (<target>|<extreme>)|<slightly> (<comparison>|<direction>) [<little>]) {op=amount} {tool=dialogue.memory}
      example: 二十一度
  note:
    - say: <opener> <before> [你] (<remember>|[要] 记得) {*:words} {op=remember} {tool=dialogue.memory}
      example: 记住我要去接孩子

values: { home: 家, work: 公司 }

replies:
  ask_consent: 要记住这些，需要您同意我在这辆车里保存您的偏好、地点和习惯，您随时可以让我删除。您同意吗？
  consent_declined: 好的，我不会保存任何内容。
  consent_given: 我会在这辆车里保存您的偏好、地点和习惯。
  consent_withdrawn: 已删除关于您的全部记忆，除非您再次同意，我不会再保存。
  ask_erase: 删除后无法恢复，确定要删除关于您的全部记忆吗？
  erased: 已删除关于您的全部记忆。
  erase_declined: 好的，什么都没有删除。
  remembered: 记住了。
  forgotten: 已经忘掉了。
  taken_back: 已撤回。
  ask_forget: 删除后无法恢复，确定要忘掉这{count}条吗？
  not_erased: 没能删除，可以用命令行删除。
  forgotten_for_good: 已经删除的内容无法恢复。
  not_remembered: 我没有保存这方面的内容。
  nothing_known: 我没有保存关于您的任何内容。
  several_notes: 有{count}条记录符合，请说得具体一些。
  more_known: 另外还有{count}条。
  known_setting: 您常用的设置：{thing}{state}。
  known_position: "{label}的位置已保存。"
  known_address: "{label}的地址是{address}。"
  known_note: 您告诉过我：“{text}”。
  known_habits: 我还在留意您的{count}个习惯。
  no_usual: 我还不知道您常用的设置。
  ask_amount: "{thing}要调到多少？"
  location_unknown: 读不到车辆位置，没有保存。
  name_the_place: 请给这个地点起个名字，比如说“把这里设为家”。
  reading_unknown: 现在读不到这项设置，没有保存。
  memory_guest: 现在是访客模式，我不会保存任何内容。
  memory_driver_only: 我只为驾驶员保存记忆。
  memory_unclear: 我不确定您指的是什么，记忆没有改动。
  memory_refused: "{reason}，不能保存这项设置。"
  memory_say_later: 其余的请稍后再说一遍。
  memory_too_long: 内容太长了，我记不下。
  exported: 已把您的数据交给车机。
  not_exported: 没有连接车机，无法导出，我读给您听。
  memory_too_many: 记忆已经满了，请先让我忘掉一些。
  memory_no_consent: 没有您的同意，我不能保存。
  memory_damaged: 记忆文件已损坏，无法使用，车辆控制不受影响。
  memory_newer: 记忆是更新版本的软件写入的，无法使用，车辆控制不受影响。
  memory_locked: 密钥缺失或不正确，无法使用记忆，车辆控制不受影响。
  memory_full: 存储空间已满，无法修改记忆，车辆控制不受影响。
  memory_read_only: 存储无法写入，无法修改记忆，车辆控制不受影响。
  memory_unavailable: 现在无法访问记忆，车辆控制不受影响。

  prompt_dark: 天黑了，大灯还没有开。
  prompt_dusk: 天色暗了。
  prompt_rain: 下雨了。
  prompt_trunk_open: 后备箱还开着。
  prompt_low_fuel: 油量不多了。
  ask_refuel: 需要我找加油站吗？
  prompt_destination: 这个时间您常去同一个地方。
  prompt_cold_start: 车里有点冷。
  prompt_hot_start: 车里有点热。
