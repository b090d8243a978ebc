# Mandarin phrase by phrase, for sentences that no template takes. docs/understanding.md explains the keys.
lexicon:
  # Southern speakers merge these, and so does the recogniser.
  accents: [[^zh, z], [^ch, c], [^sh, s], [ing$, in], [eng$, en]]
  misheard: { 道: 到, 倒: 到, 条: 调, 跳: 调, 吧: 把, 渡: 度, 当: 挡, 党: 挡 }

  rules:
    seat: 座椅|座位|椅子|坐椅|座儿|车座[子]
    side: 边|侧|面|手边
    row: 排|面|边|座|方|部|舱
    to: 往|向|朝
    move: 调[节|整]|移[动]|挪[动]|滑[动]|推|拉|靠|动
    mirror: "[外|车外] (后视镜|倒车镜|反光镜|倒后镜|后照镜|后望镜)|耳朵|侧视镜"
    pair: "[那] 两(个|边|侧|扇)|左右[两(个|边|侧)]"
    swap: (切[换]|换|改|调|变)(成|到|为)
    blow: 吹|对[着]|冲着|朝着|对准|朝|往|向

  phrases:
    # Things
    noun=window: 车窗[户|子]|窗[户|子|门]|侧窗
    noun=glass: "[车] 玻璃"
    noun=windshield: 挡风(玻璃|镜)|风挡[玻璃]|风窗|挡玻璃
    noun=windshield zone=front: 前(挡|档)[风][玻璃]
    noun=windshield zone=rear: 后(挡|档)[风][玻璃]
    noun=sunroof: "[全景|电动|(车顶|头顶)[的]] 天窗|顶窗|车顶窗"
    noun=shade: "[电动] (遮阳帘|遮光帘|遮阳棚|遮阳幕|天幕[帘]|(天幕|顶棚|车顶|全景)遮阳帘)|窗帘|帘子|天窗(帘[子]|遮阳板)"
    noun=trunk: 后备(箱|厢)[盖]|后背(箱|厢|门)|[后|电[动]]尾(箱|门)|行李(箱|厢|舱)|后车(箱|厢)|车尾箱
    noun=trunk verb=close: 后备(箱|厢)盖(上|好)
    noun=door: 车门|门
    noun=car: 车[子|辆]|汽车
    noun=lock: (车门|门|车|中控)锁
    noun=childlock: 儿童[安全]锁|童锁|[车]窗锁
    noun=ac: 空调[器]|冷空调|冷气[机]|a c|ac|吹空调
    noun=temperature: 温度[值]|气温|室温|度数
    noun=temperature end=high: 最高温[度]
    noun=temperature end=low: 最低温[度]
    noun=heater implies=ac: 暖风|暖气|热风|制热|暖空调|热空调
    noun=heating: 加[加|个|下]热[器]|加温|电加热
    noun=cooling: 制冷|冷风|凉风|压缩机
    noun=ventilation: 通风|透[透|个|下]气|通[通|个|下]风|换[换]气
    noun=vent: 出风口|风口
    noun=air: 风[儿]|吹风|出风|送风|空气
    noun=fan: "[出] (风量|风速|风力)|风扇|风机|鼓风机|风(挡|档)位"
    noun=direction: 风向|(吹风|出风|送风)(方向|模式)
    noun=recirc: "[车|室] 内[部|空气]循环"
    noun=recirc verb=on: "[([空气]循环|进气)[模式|方式]] (切[换]|换|改|调[节|整]|设[置])[到|成|为]内循环"
    noun=fresh verb=on: "[([空气]循环|进气)[模式|方式]] (切[换]|换|改|调[节|整]|设[置])[到|成|为]外循环"
    noun=fresh: "[车|室] 外[部|空气]循环"
    noun=defrost: "[强力|强效|快速] (除雾|除霜|去雾|化霜|除冰|去霜)[器]|除[个|一下|下|除](雾|霜)"
    noun=fragrance: "[车载|释放] (香氛|香薰|香水|香味)"
    noun=purifier: 净化[器]|负离子
    noun=seat: <seat>
    noun=seat noun=heating: 座暖|<seat>[的](制热|暖风)|屁股加热|加热垫|(坐|座)垫加热
    noun=seat noun=ventilation: <seat>[的](吹风|风扇|制冷|风量|透气|散热)
    noun=seat noun=warmth: <seat>[的]温度
    noun=backrest: 靠背|椅背
    noun=massage: 按摩[器|椅]|马杀鸡|按(个|按)摩
    noun=massage verb=on: (来|做)(个|点)按摩
    noun=wheel: 方向盘
    noun=dome: "[车]顶灯|顶棚灯|棚灯|车顶[的]灯"
    noun=reading: 阅读灯|读书灯|看书灯|地图灯
    noun=ambient: (氛围|气氛|环境)灯[光|带]
    noun=interior noun=light: (车内|室内|车里|车厢)[的][照明]灯[光]|(车内|室内)照明|内灯
    noun=light: 灯
    noun=lights: 灯光|车灯
    noun=exterior: (车外|外部)[的]灯[光]|外灯
    noun=headlight: "[车]大灯|前照灯|[车]头灯|前灯"
    noun=lowbeam: 近光[灯]
    noun=highbeam: 远光[灯]
    noun=foglight: "[防]雾灯"
    noun=foglight verb=on: (车灯|大灯|灯光)<swap>雾灯
    noun=highbeam verb=on: (车灯|大灯|灯光|近光[灯])<swap>远光[灯]
    noun=parking: (示廓|示廊|示宽|轮廓|位置|驻车|小)灯
    noun=hazard: 双闪[灯]|双跳[灯]|危险(报警|警示|警告|警报)[闪光]灯|应急灯|警示灯|紧急灯
    noun=mirror: <mirror>
    noun=wiper: (雨刮|雨刷)[器]|刮水器|刮雨器|水拨|雨拨
    noun=sound: 系统音量|音量[值]|(播放|喇叭[的])(音量|声音)|声音|声[儿]|说话声[音]|声量|响度
    noun=media: 音乐|[多]媒体|音响|歌[曲|儿]|收音机|电台|广播|喇叭声|扬声器|视频|笑话|节目
    noun=navigation leads: 导航
    noun=navigation: 导航(的|[的](播报|语音|提示|说话)[的])
    noun=navigation noun=sound: 导航[提示]音[量]|地图[的](声音|音量)
    noun=screen: "[中控|主|中央|车机] [显示] 屏[幕]|大屏[幕]|中控|显示器|娱乐屏[幕]"
    noun=screen verb=off: 息屏|熄屏|关屏|黑屏|灭屏
    noun=screen verb=on: 亮屏
    noun=hud: hud|h u d|抬头显示[器|屏]|抬显
    noun=charger: "[手机] 无线充[电][器|板]"
    noun=brightness: 的光|亮度|明暗[度]|光亮度
    noun=color: 颜色|色彩|色调
    noun=speed: 速度|转速|车速|频率|时速
    noun=strength: 强度|力度|力道
    noun=position: 开口|位置|开度|幅度|的缝[隙]|前后位置
    noun=angle: 角度
    noun=height: 高度
    noun=fuel: 油量|汽油|燃油|油箱
    noun=hands: 手
    noun=bottom: 屁股
    noun=body: 脚|腿|身上|浑身

    # Places
    zone=own: 我(这边|这侧|旁边|这里|这儿|这一侧|身边|头顶|这个位置)
    zone=driver: (主驾[驶][员]|正驾[驶]|司机|主座)[位[置]|座|室|[一]侧|这边|那边]|驾驶(员[[一]侧]|位|座|室|席|侧)
    zone=passenger: (副驾[驶][员]|[前排]乘客|副座)[位[置]|座|室|席|[一]侧|这边|那边]
    zone=driver noun=seat: (主驾[驶]|驾驶[员]|司机)座(椅|位)
    zone=passenger noun=seat: (副驾[驶]|乘客)座(椅|位)
    zone=front: (前[<row>]|[第]一排)[<pair>]|(主副|正副)驾[驶][位]
    zone=front noun=seat: 前座(椅|位)
    zone=rear: (后[<row>]|[第]二排)[<pair>]|车尾
    zone=rear noun=seat: 后座(椅|位)
    zone=left all: 左[<side>|排][[的]前后[排]]
    zone=right all: 右[<side>|排][[的]前后[排]]
    zone=front_left: 左[侧|边]前[排|方|面|边|侧]|(前[排|面]|[第]一排)[的]左[<side>]
    zone=front_right: 右[侧|边]前[排|方|面|边|侧]|(前[排|面]|[第]一排)[的]右[<side>]
    zone=rear_left: 左[侧|边](后[排|方|面|边|侧]|二排)|(后[排|面|座]|[第]二排)[的]左[<side>]
    zone=rear_right: 右[侧|边](后[排|方|面|边|侧]|二排)|(后[排|面|座]|[第]二排)[的]右[<side>]
    zone=rear_driver: (主驾[驶]|司机)[的]后(排|面|方|边)
    zone=rear_passenger: 副驾[驶][的]后(排|面|方|边)
    all: 所有|全部|全车|整车|四(个|扇|门)|两(个|边|侧)|每[一]个|各个|一切
    both: 都|全|全都|统统|通通|一起|一块[儿]
    noun=window all: 四窗|全窗
    all weak: 其他|其它|其余|别的|剩下[的]

    # Verbs
    verb=set: >-
      调[节|整|试|控|动]|设[置|定]|切[换]|换|改[变]|变[换|更]|更(改|换)|修改|转[换]|弄|整|搞|拨|打|定|控制|保持|维持|选[择]|
      摇|移[动]|挪[动]|滑[动]|推|拉|动|碰|留|来|恢复
    verb=set leads: 放
    verb=open: 打开|开[开|启]|开起[来]|拉开|滑开|掀开|敞开|弹开|摇开
    verb=on: 开机|整上|安排[上]|(工作|运转|运行)起来|点着|启动|启用|开始[运行|工作|运转]|动起来|激活|运行|使用|点亮|进入|亮起[来]|用
    verb=open done: (开|打开|开启)着|(打开|开启)了|开过|我开了
    verb=close: 关[闭|掉|上|好|严|紧|住]|关闭(掉|上)|闭上|合拢|关起[来]|合上|合起来|闭合|拉上|盖上
    verb=close done: 关[闭]着|关过|我关了
    verb=off: 关机|断掉|(别|不要|不用)(工作|运行)了|停用|退出|禁用|熄灭|熄[掉]|灭[掉]|结束|断开|解除|去掉
    verb=off cancel: 取消[掉]|不(要|用|需要|想用|想要)了
    verb=stop: 停[止[掉]|掉|住|下[来]]|(停止|暂停)[运行|工作|使用|运转]
    verb=lock: 锁[上|好|住|定|止|起来]|上锁|落锁|闭锁
    verb=lock done: 锁着
    verb=unlock: 解锁|开锁|解开
    verb=fold: 折叠[起来]|收[起|回][来]|(折|叠)起[来]|折上|收上
    verb=unfold: 展开|张开|伸开|伸出[来]
    verb=mute implies=sound: "[打开|开启] 静音|消音|禁音"
    verb=unmute implies=sound: (取消|解除|关闭|关掉|退出)静音|静音(取消|解除|关闭|关掉)|恢复(声音|音量)
    verb=open full: 全开
    way=descend full: 摇到底
    verb=close both: 全关
    verb=close full: 关死|关严实
    verb=set implies=air: 吹
    verb=off implies=wiper: (别|不要|不用)刮了
    verb=on implies=wiper: 开始刮
    verb=on noun=wiper: 刮[一]下[雨|水|玻璃]

    # Ways and qualities
    way=ascend again: 再上(去|来)
    way=descend again: 再下(去|来)
    way=ascend: 升[起|上][来|去]|上升|(摇|调|提)(上[来|去]|起[来])|(拉|关)上(来|去)|拉起[来]|<to>上[面][调|升|摇|移]|上(调|移)|抬[起]
    way=descend: 降[下][来|去]|下降|(摇|放|落|调)下[来|去]|落|<to>下[面][调|降|摇|移|放]|下(调|移)
    way=high: <to>高[了|里][调]|提一提|(升|提|加|增|抬)高|提升
    way=low: <to>低[了|里][调]|(降|减|压)低
    way=big: <to>大[了|里][调|开]|(加|增|放|扩)大|增加|加强|增强|加|增|加重
    way=small: <to>小[了|里][调|开|关]|(减|缩)小|减少|减弱|减|减轻
    way=warm implies=temperature: 升[点|个|一下|下|升]温|加(加|点)温
    way=cool implies=temperature: 降[点|个|一下|下|降]温
    way=fast: 加快|加速
    way=slow: 减慢|减速|放慢
    way=forward: <to>前[面|边|方][<move>]|前(移|调|挪)|(调|靠)前
    way=back: <to>后[面|边|方][<move>|退]|后(移|调|挪|退)|(调|靠)后
    way=recline: 放(倒|平|躺)|[<to>]后(仰|躺|倒|倾)|躺(下|平|倒)
    way=upright: 直立|(调|立|竖|坐)直|(立|竖)起[来]|直起来|前倾
    quality=high: 高
    quality=low: 低
    quality=big: 大|强|猛|重
    quality=small: 小|弱|轻|柔和
    quality=warm: 热|暖[和]|温暖|热乎
    quality=cool: 冷|凉[快|爽]
    quality=warm remark: 烫|闷热|燥热|[都]出汗|冒汗|一身汗|[像|跟]蒸笼[一样]|热(死|坏|晕|炸|爆)[我|人]|热(得|的)(不行|要命|要死|受不了|慌)
    quality=cool remark: 冻[死|坏|僵][我|人]|冰[凉|冷]|冷飕飕|凉飕飕|发抖|[像|跟]冰窖[一样]|冷死[我|人]|冷(得|的)(不行|要命|要死|受不了|慌|发抖)
    quality=loud: 大声|响
    quality=quiet: 小声|轻声|安静
    quality=loud is: 吵[死][我|人]|震耳[朵]|吵(得|的)(不行|慌|头疼)
    way=loud: 大点[儿]声[儿]
    way=quiet: 小点[儿]声[儿]
    quality=bright: 亮|明亮
    quality=bright is: 刺眼|晃眼
    quality=dim: 暗|黑|昏暗
    quality=fast: 快
    quality=slow: 慢
    end=max: 最(大|强|猛)[值|化|的那一(挡|档)]|能多大就多大|满|max
    end=min: 最(小|弱|轻)[值|化|的那一(挡|档)]|能多小就多小
    end=high: 最高[值]
    end=low: 最低[值]|lo
    end=top: 到顶|最上[面]
    end=bottom: 最(下|底)[面|下]
    end=warm: 最(热|暖[和])
    end=cool: 最(冷|凉[快])
    end=loud: 最(大声|响)
    end=quiet: 最小声
    end=bright: 最亮
    end=dim: 最暗
    end=fast: 最快
    end=slow: 最慢
    end=forward: 最[靠]前[面|边|方|端]
    end=back: 最[靠]后[面|边|方|端]

    # Modes
    mode=low: (低|慢|弱)(挡|档|速)[位]|微风
    mode=medium: 中[挡|档|速|等|间|级][位]|适中
    mode=high: (高|快|强)(挡|档|速)[位]
    mode=high noun=air: 高风|强风
    mode=low noun=air: 低风|弱风
    mode=auto: 自动[挡|档|感应]|雨量感应|auto
    mode=interval: 间歇[挡|档|式]|间隔
    mode=crack: "[一] [条|个|道|点] [小|小小的|小的] 缝[儿|隙]|微开"
    mode=face implies=direction: <blow> (脸|面|人|头|身体|我|上半身)[部][吹]|迎面吹|正面吹
    mode=feet implies=direction: <blow> (脚|足|腿)[部|下][吹]|<to>下[面]吹|吹下面|(到|为|成)脚[部]
    mode=windshield implies=direction: 吹[前]([车]窗[户]|玻璃|挡风[玻璃]|风挡|挡)|(对着|朝|往)([车]窗[户]|[挡风]玻璃)吹|<to>上[面]吹|吹上面
    mode=red: "[大]红[色]"
    mode=orange: (橙|橘)[黄][色]
    mode=yellow: 黄[色]
    mode=green: 绿[色]
    mode=cyan: 青[色]
    mode=blue: 蓝[色]
    mode=sky: (天|浅|冰)蓝[色]
    mode=purple: 紫[色]
    mode=pink: 粉[红][色]
    mode=rose: 玫[瑰]红[色]
    mode=gold: 金[黄]色
    mode=white: 白[色]

    # Amounts
    unit=degree: "[个] 度"
    unit=celsius: 摄氏[度]
    unit=fahrenheit: 华氏[度]
    unit=percent: 个百分点
    unit=percent prefix: 百分之
    unit=level: "[个] (挡|档|级|格)"
    unit=level prefix: (挡|档)位|等级|级别|第
    unit=minus: 负|零下
    unit=under: 分之
    unit=tenth: 成
    number=0.5: "[一] 半[儿]"
    number=100 unit=percent: 百分[之]百
    number=2 unit=level: 两下
    number=21: 二一
    number=22: 二二
    number=23: 二三
    number=24: 二四
    number=25: 二五
    number=26: 二六
    number=27: 二七
    number=28: 二八
    bit: "[一] 点[点][儿]|[一]些|一丢丢|一丁点[儿]|小幅[度]|一小点|少许|些许"
    lot: 多|很多|好多|许多|多[一](点|些)|大幅[度]|一大截|使劲
    full: 完全|彻底|到底|到头

    # Small words
    filler: >-
      一下[下|子|儿]|一哈|一键|这边|那边|适当[地|的]|俺|处于|才(行|好)|下|上|一(调|挪|开|关|降|升|放|移|吹|动)|[一]个|嗯|呃|额|哦|噢|啊|呀|哎[呀|呦]|唉|诶|喂|嘿|哈|啦|咯|喽|呗|吧|嘛|哟|那[个|么]|这[个]|就[是]|你好|您好|小云|你|您|我[们]|咱[们]|
      谢谢[你|啦]|多谢|现在|马上|立刻|立即|赶紧|赶快|先|也|还|又|只|直接|暂时|车(内|里|上)[面|边]|车厢[内|里]|室内|这(里|儿)|里面|当前|目前|左右|大概|大约|差不多|
      得|地|让|使|进行|状态|大小|高低|程度|限度|数值|好(吗|不好|么|嘛|吧)|(可以|行)(吗|么|嘛|不)|行不行|就(行|好|可以)|即可|一会[儿]|真(的|是)|好(的|了)|实在[是]|其实|有|起来|看不清[楚]|看不见
    filler leads: 去
    filler leads weak: 给
    want: 请[你|您]|麻烦[你|您]|劳驾|(帮|给|替|为)(我[们]|咱)|帮[个]忙|帮|想[要]|要|需要|希望|应该|记得|别忘了|快(把|帮我|给我)|快点[儿](把|帮我|给我)
    can: 能[不能|否|够]|可[不可]以|可否|是否(能|可以)
    to leads: 到
    to: 为|至|在|于
    verb=set to: (调[节|整]|设[置|定]|切[换]|换|改[变]|变[换]|转[换]|弄|整|搞|开|打|定|更改|修改)成|(调|改|切|换|变)回[到]
    of: 的
    object: 把|将
    pronoun: 它[们]
    again: 再|更[加]|继续
    slightly: 较|稍[微|稍]|略[微]|微微
    too: 太|过于|这么|那么的|偏
    not too: (别|不要)那么
    too is: 怎么(这么|那么)|咋(这么|那么)
    is: 有(点[儿]|些|一点[儿]|一些)|好|很|真|挺|非常|特别|超[级]|比较|蛮|贼|感觉|觉得|越来越
    is done: 已[经]|正在|一直|还在
    short: 不[太]够
    enough: 够了|正好|刚[刚]好
    not: 别|不(要|用|必|需要|想|许|准|能|可以)|不|勿|请勿|无需|甭|禁止|没必要|千万别|莫
    not is: 没[有]|不(太|怎么|算)|一点[儿](也|都)不
    anymore: 了
    except: 除[了|开|去]
    besides: 以外|之外|除外
    and: 和|跟|与|及|以及|还有|加上
    or: 或[者|是]|还是
    then: 然后|并[且]|同时|顺便|顺带|接着|另外|此外|而且|但[是]|不过|因为|所以|随后|还要
    correct: 不对|[我]说错了|错了|我是说|我的意思是|应该是|等等|等一下|(算了|不对|不)还是|还是(改|换)成|哦不|啊不|不不[不]
    retract not: 不是
    rather is: 是|而是
    cancel: 算了|当我没说|没事[了]|还是(算了|别了|不了|不要了|不用了)|不(开|关|调|弄)了|别(开|关|调|弄)了|逗你[玩][的]|开玩笑[的]|撤销
    particle: 吗|么|呢
    asking: >-
      (了|着|着的|的)(吗|么|没[有])|多少|几|多(大|高|快|热|冷)|开没开|关没关|锁没锁|怎么样|咋样|正常吗|
      冷不冷|热不热|(什么|啥)(状态|情况)
    question: 是不是|是否|有没有|为(什么|啥)|怎么|怎样|如何|咋|什么|啥|哪[个|里|儿|些]|谁|查[看|询|查]|看看|看[一]下|检查|告诉我|[想]知道|请问|会不会|要不要|该不该|用不用|需不需要|难道|支持|会
    if: 如果|要是|假如|假设|万一|若[是]|一旦|的话|[的]时候|时|以后|之后|之前|以前|等[到]|待会[儿]|等会[儿]|过[一]会[儿]|稍后|明天|(分钟|小时|秒[钟])后|只要|除非|每次
    quote: 说[过]|他[们]|她[们]|刚才|刚刚|昨天|上次|听说|据说|意思|这句话|翻译|喊|叫我|问我|总是|经常|平时|习惯|忘[了|记]

    # Remarks
    noun=defrost verb=on remark: (起|有|上|结|全是|都是)[了](雾[气]|霜|哈气|水汽)|结冰|雾蒙蒙|雾[气](太|好|很)(大|重)
    implies=fan way=big remark: 闷[得慌|死]|憋得慌|透不过气
    implies=sound way=loud remark: 听不(清[楚]|见|到)
    noun=wiper verb=on remark: "[外面] [开始] 下[大]雨了"
    noun=massage verb=on remark: (腰|背)[好|有点|很](酸|疼|痛)|腰酸背痛
    noun=recirc verb=on remark: 外面[好|太|很|有点](臭|呛)|外面(味道|尾气|灰尘)[好|太|很](大|重)

    # Not the car's functions
    feature: 装置|设备|模式|功能|系统|开关|按钮|电源|服务
    page: "[设置|调节|调整|控制] (页[面]|界面|菜单|面板|选项|窗口|弹窗)|设置(打开|关掉|关了)|实时|定时|延时|小时|时间|时长|识别|首页|主页|桌面|应用|app"
    lack implies=temperature implies=light implies=door implies=cooling implies=heating: 冰箱|冷暖箱|杯架|扶手[台|箱]|儿童座椅|安全座椅
    lack implies=brightness implies=color: 仪表[盘|屏|台]|吸顶屏|背光|星空顶
    lack implies=sound: 耳机|电视[屏]|通话|铃声
    lack feature: (运动|经济|舒适|标准|节能|雪地|越野|纯电|混动|驾驶|小憩|休息|露营|宠物|洗车|哨兵|影院|观影|夜间|白天|深色|浅色|睡眠|儿童|维修)模式
    lack: >-
      头枕|腿托|腰(托|靠|撑|部)|脚(踏|托)|坐垫|座垫|侧翼|桌板|手套箱|(前备|引擎|发动机|机舱)(箱|厢|盖)|(油箱|充电|加油)(盖|口)[盖]|发动机|引擎|
      喇叭|刹车|手刹|油门|制动|巡航|(自动|辅助|智能)驾驶|车道|变道|碰撞|盲区|泊车|驻车|疲劳|提醒|预警|(警示|提示|报警|按键|通话|电话|铃声|语音|助手|开机)音[量]|警报|报警|
      摄像头|[行车]记录仪|影像|雷达|悬(架|挂)|轮胎|胎压|安全带|气囊|蓝牙|热点|wifi|网络|投屏|均衡器|音效|声场|声浪|(低|高|中|重低)(音|频)|
      (转向|尾|刹车|倒车|迎宾|日行|日间行车|行车|牌照|线条|星环|照地|化妆|照脚|脚窝|格栅|贯穿)灯|灯光(模式|秀|效果)|流媒体|[车]内后视镜|化妆镜|遮阳板|玻璃水|喷水|
      [第]三排|同步|联动|随速|自适应|记忆|坐姿|迎宾|零重力|扫风|摆风|自然风|能量回收|电池|充电|除湿|自干燥|翘起|倾斜|律动|
      (锁车|离车|下雨|雨天|解锁|上车|下车|倒车|停车|熄火|闭锁|行车|靠近|走近)[时|后][自动](关[闭][车|天]窗|升窗|降窗|[车窗]关闭|折叠|展开|落锁|上锁|闭锁|解锁|锁车|下翻|通风|鸣笛)|
      自动(上锁|落锁|解锁|锁车|关窗|升窗|折叠|大灯|远光[灯]|远近光|除雾|空调)|吹(脸|面|脚|足|窗)[和|加]吹(脸|面|脚|足|窗)|吹(脸|面|脚|足)[和|加]除霜|
      舒享|升降|车身稳定|
      外面|车外|天气|客厅|卧室|厨房|家里|房间|开车|停车|倒车|熄火
    errand: >-
      [随便|随机|循环|继续](播放|播)|[随便|随机](放|来|换|唱|听)[一](首|曲|段)|看(电影|电视|视频)|[我][想|要]听|导航(去|到|回|至)|带我(去|到|回)|我[想|要]去|前往|
      搜[索]|找[一][个|家|下]|附近|打[个]电话|拨打|呼叫|打给|预(订|定|约)|订[一](个|张|间)|我[想|要](吃|看)
    # Dipping the lights is a scene, which only a template can name.
    errand done: 远光[灯]<swap>近光[灯]|今天[的]天气(怎么样|如何)|(下|上)一(首|曲)|切歌|连[接|上]蓝牙|(回[到]|返回)(主页|首页|桌面)|(单曲|列表)循环|(音乐|歌曲)暂停|(查[询]|看)[一下|下]天气|[导航]回家|[导航]去(公司|机场|学校)|(放|来)(点|些)(音乐|歌)|[随便|随机](放|听)[个]歌
    dictate: 发[送][一][条|个](消息|短信|信息|微信|邮件)|回复|告诉(他|她)|提醒我|记一下
