# Model-written wordings that the lexicon lacks, by the tag that they should get. A fifth of them, picked by a hash,
# is kept out of training and calibrates the confidence.
en:
  replace:
    verb=set: >-
      tap|toggle|swing|punch|fiddle|regulate|program|arrange|ramp|ratchet|inch|edge|jam|slam|whack|bang|chuck|yank|
      drag|shove|twist|spin|calibrate|amend|revise|establish|assign|specify|pick|rig|render
    verb=on: >-
      trigger|launch|ignite|awaken|wake|energize|commence|unleash|spark|employ|utilize|reactivate|restart|reenable|execute|
      invoke|actuate|arm|operate
    verb=off: >-
      cease|discontinue|abort|suspend|ditch|nix|axe|extinguish|douse|eliminate|remove|abolish|finish|dismiss|unplug|scrap|
      dump|quash|snuff|abandon|defuse
    way=high: >-
      amp|augment|enhance|escalate|heighten|magnify|grow|enlarge|expand|surge|climb|upgrade|uplift|multiply|advance|
      bolster|inflate|swell|accelerate|improve
    way=low: >-
      shrink|trim|dampen|curb|dial back|subdue|suppress|downgrade|slash|deplete|sink|dip|relax|calm|tame|muffle|
      subtract|shorten|decline
    quality=warm remark: >-
      sizzling|blazing|scalding|steaming hot|searing|torrid|feverish|flaming|fiery|tropical|overheated|cooking|frying|
      blistering|perspiring|broiling|smoldering|sultry|inferno|hellish
    quality=cool remark: >-
      glacial|wintry|polar|chilled|shivery|frostbitten|trembling|parky|brisk|bitter|snowy|subzero|hypothermic|siberian|
      antarctic|shaking|perishing|gelid|winter|frostier
  around: >-
    honestly|seriously|basically|literally|frankly|anyway|anyhow|obviously|definitely|certainly|simply|promptly|swiftly|urgently|
    instantly|pronto|gently|carefully|slowly|straight away|at once|real quick|for sure|if you will|be a dear and|be so kind and|
    do us a solid and|pretty please|cheers|ta|much appreciated|appreciate it|my friend|pal|bro|darling|sweetie|honey|love|sir|madam|
    assistant|listen|look|right then|come on|excuse me|pardon me|good morning|good evening|yes|sure|fine|great|jeez|geez|yikes|phew|
    blimey|crikey|goodness|oh dear|for goodness sake|for heavens sake|i reckon|i suppose so|i believe|i fancy|i desire to|i require|
    i request|i demand|i insist|i hope you|feel free to|proceed to|hurry and|hurry|bit|little|tiny|slight|nicely|properly|finally|
    the baby is sleeping|the kids are asleep|my wife is napping|i have a headache|we are talking|this is uncomfortable|i am tired|
    for the kids|for my daughter|for grandma|for the dog|for the trip|for the ride|to save power|to wake me
  degree: awfully|terribly|incredibly|insanely|ridiculously|unbearably|horribly|fairly|seriously|crazy|hella|mighty|proper|stupidly|dreadfully|exceedingly|uncomfortably|positively|truly|utterly|flipping|freakishly
  # These make a command no command.
  spoilers: >-
    i refuse to|i forgot to|i hate to|nobody wants to|he refuses to|we failed to|it is illegal to|it costs fuel to|it is dangerous to|
    i forbid you to|my friend likes to|people tend to|the manual says to|i learned to|i dreamt you|pretend to|stop trying to|quit asking to|
    teach me to|the way to|instructions to|my son keeps trying to|drivers rarely|they might|i almost|i hardly|i barely|i cannot|unable to|
    schedule to|plan to|promise to|next week|on monday|at noon|at sunset|in an hour|in ten minutes|every morning|at midnight|at the hotel|
    in the office|in the hall|in the lounge|on the laptop|on my phone|on the ipad|upstairs|downstairs|is broken|is a song|is a bad idea|
    costs money|wastes fuel|sounds wrong|in spanish|as a joke|on arrival|by default|at startup|permanently|remotely|is what i typed
  other_verbs: clean|repair|replace|buy|sell|install|inspect|wash|paint|describe|rate|test|break|review|measure|photograph|hate|love|enjoy|notice|remember|discuss|rename|monitor|display|read|record|save|share|schedule|fix|blame|see|hear|borrow|design|compare|limit|sync up|ignore|miss|smell
zh:
  replace:
    verb=set: 摁|拧|扭|旋|扳|掰|按|搁|摆|安排|操作|处理|配置|微调|校准|指定|修正|整成|鼓捣|捣鼓|维持|固定|调配|转动|编辑
    verb=on: 发动|唤醒|触发|执行|投入|接通|通电|运转|工作|启|重启|打着|走起|安排上|享受|体验|采用|应用于|提供|运作
    verb=off: 掐掉|掐了|撤掉|撤了|终止|中止|切断|断掉|撤|拔掉|消除|清除|干掉|终结|歇了|歇会|免了|废掉|屏蔽|中断
    way=high: 涨|上涨|拔高|提|添|攀升|上扬|飙|增长|递增|扬|添加|强化|翻倍
    way=low: 压|跌|下跌|缩|削|削弱|收敛|回落|递减|衰减|弱化|压制|缩减|下滑
    quality=warm remark: 炎热|酷热|火热|滚烫|烤|蒸|晒|中暑|冒火|火炉|桑拿|燥|烧|流汗|汗流浃背
    quality=cool remark: 寒冷|冻|冰|寒|哆嗦|打颤|阴冷|着凉|结冰似的|刺骨|冻手|瑟瑟|严寒|鸡皮疙瘩|打喷嚏
  around: >-
    拜托|辛苦|有劳|烦请|恳请|务必|尽快|迅速|速速|火速|抓紧|顺手|随手|干脆|索性|不妨|最好|姑且|暂且|果断|立马|当即|即刻|亲|宝贝|兄弟|哥们|老铁|师傅|
    朋友|同学|助手|管家|小爱|小迪|小艺|小德|理想同学|早上好|晚上好|哈喽|嗨|哇|哇塞|天哪|妈呀|哎哟|我去|嗯哼|咳|呐|咧|嘞|撒|噻|哩|捏|哒|嘞个|俺|咱家|本人|老子|人家|
    感谢|感恩|辛苦你|拜托啦|受累|适当|适度|尽量|合适|一哈|一哈子|些个|稍许|整体|总体|统一|重新|手动|主动|顺道|乖|听话|
    宝宝睡觉|孩子在睡觉|我头疼|我困|我累|有人睡觉|受不了|难受|不舒服|影响休息|出发|准备出发|上路|省电|给孩子|给老人|为了宝宝
  degree: 极其|十分|相当|格外|异常|巨|忒|老|怪|无比|简直|着实|确实|的确|似乎|好像|貌似|明显|实在|未免|尤其|过分
  spoilers: >-
    我拒绝|我讨厌|懒得|无法|难以|严禁|切忌|避免|防止|免得|休想|假装|梦见|教我|学习|尝试过|曾经|打算|计划|准备明早|预约|定时|延时|远程|默认|永久|
    明早|今晚|周一|中午|半夜|到家|到站|下班|每天|朋友喜欢|孩子总爱|老公爱|别人|司机师傅爱|费油|费电|违法|危险|坏|失灵|故障|异响|方法|教程|步骤|原理|
    价格|图标|快捷键|指令|口令|记录|历史|权限|限制|上限|逻辑|策略|灵敏度|偏好|动画|提示|办公室|酒店|楼上|手机|电脑|平板
  other_verbs: 清洗|修理|维修|购买|卖|安装|拆|擦|洗|介绍|评价|测试|砸|测量|拍|讨厌|喜欢|记住|讨论|命名|监测|显示|读|录|保存|分享|保养|诊断|对比|限制|忽略|闻|贴|借|设计|升级|绑定|校验
