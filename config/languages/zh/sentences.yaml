# Mandarin sentences. Each sets the slot `tool` and that tool's arguments; `cabind check` tries every example.
sentences:
  # A bare "stop" can only open an utterance.
  halt:
    - say:
        - 停[止|下[来]|住|一下] {tool=stop}
        - 停 (停)+ {tool=stop}
        - (别|不要)(动|开|关|升|降)了 {tool=stop}
      example: 停

  command:
    # On and off, open and shut
    - say: (<on>{action=on}|<off>{action=off}) <once> [除了{zone:except}[以外|之外][的]] (<items>|<seat_extras>) <once>
      example: 打开空调和座椅加热
    - say: "[除了{zone:except}[以外|之外] [其他|其它|其余|别][的] {all=true}] <ba> ((<items>|<seat_extras>) [(都|全[部][都]){all=true}]|(<switches>|<seat_extras>) 都) [也] <me> ((打开|开启|启动|开开|开起来|开[一]下){action=on}|(关闭|关掉|关上|关起来|合上|关好|关严|关[一]下|停掉){action=off}) <once>"
      example: 把车窗都关上
      terse: true
    - say: (把|将) (<items> [(都|全[部][都]){all=true}]|<switches> 都) <me> ((开|打开)了{action=on}|(关|关掉|关上|关闭)了{action=off})
      example: 把空调关了
    # 车窗全开 opens it fully, and 阅读灯全开 turns on all of them.
    - say:
        - <items> [(都|全[部][都]){all=true}] (关了|关) {action=off}
        - (<items> [(都|全部[都]|全都){all=true}]|<switched> 全{all=true}) 开 {action=on}
      example: 空调关了
      terse: true
    - say: <ba> <of> [空调] [<adjust> <to>|切换] (内循环{tool=recirculation}|外循环{tool=fresh_air}) [模式] {action=on}
      example: 切换到外循环
      terse: true
    - say: 加热 <once> (<seat> {tool=seat_heating}|方向盘 {tool=steering_wheel_heating}|<of> <mirror_name> {tool=mirror_heating}) {action=on}
      example: 加热副驾座椅
    - say: <of> ((座椅|座位)(加热{tool=seat_heating}|通风{tool=seat_ventilation}|按摩{tool=massage})|(除雾|除霜){tool=front_defrost}) 一下 {action=on}
      example: 座椅加热一下
    - say: <ba> 远光[灯] (切[换]|换|改|调|变)(成|到|为) 近光[灯] {tool=scene} {scene=dip}
      example: 远光切换成近光
    - say: <on> <each:tint> [的] <each:lit>
      example: 打开蓝色氛围灯
    - say: (开灯{action=on}|关灯{action=off}) {tool=dome_light}
      example: 开灯

    # Windows, sunroof and shade
    - say:
        - <ba> <openings> [都{all=true}] [(给|帮)我] ((<adjust>|降[低|下]|升[高|起]|关[闭]) <to>|打开|开|留) <share>
        - (打开|开[启]) <openings> [<to>] <share>
        - (打开|开) <share> [的] <openings>
        - (<adjust>|关[闭]) <openings> <to> <share>
      example: 车窗开到百分之五十
    - say: <ba> <openings> ((<adjust>|降|升|关) <to>) {#number:value} {unit=percent}
      example: 天窗开到三十
    - say:
        - <ba> <openings> <me> (关[上|闭]|降[下]|升[起|上]) 一半 {value=50} {unit=percent}
        - <ba> <openings> 半开 {value=50} {unit=percent}
      example: 车窗降一半
    - say:
        - <ba> <openings> <me> (开|打开|留) [一] [条|个|道|点] [小] 缝[儿] {value=10} {unit=percent}
        - (开|打开) <openings> [一] (条|个|道) [小] 缝[儿] {value=10} {unit=percent}
      example: 天窗开条缝
    - say:
        - <ba> <openings> <me> ((全开|完全打开|<adjust> <to> 最大|开到底){action=max}|(完全关(闭|上)|<adjust> <to> 最小|关到底){action=min})
        - 完全 (打开{action=max}|关(闭|上){action=min}) <openings>
      example: 天窗开到最大
    - say:
        - <ba> <openings> <me> <slightly> ((开大|调大){action=up}|(关小|开小|调小){action=down}) [<bit>|<share>]
        - <ba> <openings> <me> <slightly> ((打开|开){action=up}|(关[上|闭]){action=down}) ([一]点[点][儿]|[一]些)
        - <ba> <openings> <me> (再(打开|开){action=up}|[再]关[上|闭]{action=down}) <percentage>
        - <slightly> ((打开|开[大]){action=up}|(关[上|小]|开小){action=down}) ([一]点[点][儿]|[一]些) <openings>
        - <slightly> ((打开|开[大]){action=up}|(关[上|闭|小]){action=down}) <openings> ([一]点[点][儿]|[一]些)
        - ((开大|调大){action=up}|(关小|调小){action=down}) <openings>
      example: 车窗开大一点
    - say:
        - <ba> <window> [(都|全[部]){all=true}] <me> (((降|摇|放)下[来|去]|(下降|降)到底|降到最低){action=on}|((升|摇)(起[来]|上[来|去])|(上升|升)到(顶|底)|升到最高){action=off})
        - ((降|摇|放)下{action=on}|(升起|升上|摇上){action=off}) <window>
      example: 降下副驾车窗
    - say:
        - <ba> <window> <me> <slightly> ((降[低|下]|下降|往下[降|摇]|调低|放低|摇下){action=up}|(升[高|起]|上升|往上[升|摇]|调高|摇上){action=down}) ([一]点[点][儿]|[一]些|<percentage>)
        - (降低{action=up}|升高{action=down}) <window> [<bit>]
      example: 车窗升高一点
    - say:
        - (停止|停住|暂停|停下) [打开|关闭|移动|开|关] <opened> {action=stop}
        - <ba> <opened> (停[止|下[来]|住|一下]|暂停|别动[了]) {action=stop}
      example: 天窗停一下
    - say:
        - 停止 <switched> {action=off}
        - <ba> <switched> 停(止|下[来]|了) {action=off}
      example: 停止按摩

    # Temperature
    - say:
        - <ba> <climate> [都] <me> [<set>|开|打] <heat> [左右]
        - <ba> <climate> [都] <me> <set> {#number:value}
        - <ba> <of> [空调] [的] 温度 {#number:value} {tool=temperature}
        - (调[节|整]|设[置|定]|改[变]|切换|<raise>|<lower>) <climate> <to> (<heat>|{#number:value})
        - (调[节|整]|设[置|定]) <climate> (<heat>|{#number:value})
        - "[<ba> <where>] <set> <heat> {tool=temperature}"
      example: 设定二十九度
    - say:
        - <ba> <climate> [都] <me> <slightly> ((调高|升高|提高|提升|上调|上升|增加|加高|往上调|升|加){action=up}|(调低|降低|下调|下降|减少|减低|往下调|降|减){action=down}) [<bit>|<heat>]
        - <ba> <climate> <me> <slightly> [调[得|的]|开] ((高|热|暖[和]){action=up}|(低|冷|凉[快]){action=down}) (<bit>|<heat>)
        - <ba> <of> [空调] [的] 温度 <me> <slightly> ((调大|加大|增大|开大){action=up}|(调小|减小|关小|开小){action=down}) [<bit>|<heat>] {tool=temperature}
        - <slightly> <direction> [<bit>|<heat>] <of> [空调] [的] 温度 [<bit>|<heat>] {tool=temperature}
        - <slightly> ((调高|升高){action=up}|(调低|降低){action=down}) [<bit>] <of> 空调 {tool=temperature}
        - "[<where>] <slightly> ((调高|升高|提高|升温|上调|升|加){action=up}|(调低|降低|降温|下调|降|减){action=down}) <heat> {tool=temperature}"
        - "[<where>] <slightly> (升[点]温{action=up}|降[点]温{action=down}) [<bit>] {tool=temperature}"
        - "[<where>] (再|调) ((热|暖[和]){action=up}|(冷|凉[快]){action=down}) <bit> {tool=temperature}"
      example: 调高温度
    - say:
        - <ba> <climate> <me> [<set>|开] (最(高|热|暖){action=max}|最(低|冷|凉){action=min})
        - <ba> <of> [空调] [的] 温度 <me> [<set>] (最大{action=max}|最小{action=min}) {tool=temperature}
        - <adjust> <to> (最高{action=max}|最低{action=min}) 温[度] {tool=temperature}
      example: 温度调到最低

    # Levels: fan, seats, brightness, volume
    - say:
        - <ba> <levelled> [都] <me> [<set>|开] <quantity>
        - (调[节|整]|设[置|定]|切换|<raise>|<lower>) <levelled> <to> <quantity>
        - (调[节|整]|设[置|定]) <levelled> <quantity>
        - (打开|开[启]) <levelled> [<to>] (<grade>|<share>)
        - "[<set>|打开|开] <grade> <levelled>"
      example: 风量调到三挡
    - say: <ba> <of> 空调 <me> [<set>|开] <grade> {tool=fan}
      example: 空调开到三档
    - say: <ba> <of> (座椅|座位) {seat_function:tool} [<set>|开] ({strength:value} {unit=percent}|高(档|挡){action=max})
      example: 座椅加热调到中档
    - say:
        - <ba> <levelled> [都] <me> <slightly> <direction> [<bit>|<quantity>]
        - <ba> <levelled> <me> <slightly> [调[得|的]] <comparison> (<bit>|<grade>)
        - <slightly> <direction> [<bit>] <levelled> [<bit>|<grade>|<share>]
        - <direction> (<grade>|<share>) [的] <levelled>
      example: 音量调小一点
    - say:
        - <ba> <levelled> [都] <me> [<set>|开] <extreme>
        - (<adjust>|<raise>|<lower>) <levelled> <to> <extreme>
        - "[<adjust> [<to>]] <extreme> <levelled>"
      example: 风量调到最大
    - say: <ba> <of> 空调 <me> (<slightly> ((开大|调大){action=up}|(开小|关小|调小){action=down}) [<bit>]|<set> (最大{action=max}|最小{action=min})) {tool=fan}
      example: 空调开大一点
    - say:
        - <ba> <of> {dimmable:tool} <me> <slightly> ((调|变|开)亮{action=up}|(调|变)暗{action=down}) [<bit>]
        - <ba> <of> {dimmable:tool} <me> <slightly> (亮{action=up}|暗{action=down}) <bit>
        - <slightly> (调亮{action=up}|调暗{action=down}) [<bit>] <of> {dimmable:tool}
        - <ba> <of> {dimmable:tool} [<set>] (最亮{action=max}|最暗{action=min})
      example: 氛围灯调暗一点
    - say: <slightly> (大[点]声{action=up}|小[点]声{action=down}) [<bit>] {tool=volume}
      example: 大声一点
    - say: <ba> ([媒体|音乐|声音]{tool=volume}|导航[声音]{tool=navigation_volume}) [<set>|打开|开启] 静音 {action=off}
      example: 静音
    - say: (取消|解除|关闭|退出)静音 {tool=volume} {action=on}
      example: 取消静音

    # Modes
    - say:
        - <ba> <ambient> [的] [颜色] <me> [<set>|换] {color:value} {tool=ambient_color}
        - <adjust> <ambient> [的] [颜色] <to> {color:value} {tool=ambient_color}
        - <adjust> <to> {color:value} [的] <ambient> {tool=ambient_color}
      example: 氛围灯调成蓝色
    - say:
        - <ba> <wiper_name> [速度|模式] <me> [<set>|开] {wiper_mode:value} [模式] {tool=wipers}
        - (打开|开启|<adjust> <to>) {wiper_mode:value} <wiper_name> {tool=wipers}
        - <adjust> <wiper_name> <to> {wiper_mode:value} [模式] {tool=wipers}
      example: 雨刮调到自动
    - say:
        - <ba> <wiper_name> [速度] <slightly> ([调|刮|开]快{action=up}|[调|刮|开]慢{action=down}) <bit> {tool=wipers}
        - <ba> <wiper_name> [速度] ((调快|加快|加速){action=up}|(调慢|减慢|减速){action=down}) {tool=wipers}
        - ((调快|加快){action=up}|(调慢|减慢){action=down}) <wiper_name> [速度] {tool=wipers}
      example: 雨刮快一点
    - say:
        - <ba> <of> ([空调] [的] (风向|出风[口|方向|模式]|吹风[方向|模式]|风)|空调) [<set>] {air_direction:value} [模式] {tool=air_direction}
        - "[<where>] [<set>|打开|开启] (吹(窗|玻璃){value=UP}|吹(脸|面){value=MIDDLE}|吹(脚|足){value=DOWN}) [模式] {tool=air_direction}"
      example: 空调吹脚

    # Body and seats
    - say:
        - (锁[上|好|住|定]|上锁) <once> <doors> {action=on}
        - (解锁|解开) <once> <doors> {action=off}
        - <ba> <doors> [都] <me> ((锁(上|好|住|定|了|起来|一下)|上锁|落锁){action=on}|(解锁|开锁|解开){action=off})
        - (<on>{action=off}|(关闭|关上){action=on}) <of> (车门|门|车)锁 {tool=door_lock}
        - "[<where>] ((上锁|落锁){action=on}|解锁{action=off}) {tool=door_lock}"
      example: 锁车
    - say:
        - ((折叠|收起|折起|收回|合上){action=on}|(展开|打开|张开){action=off}) <once> <mirrors>
        - <ba> <mirrors> [都] <me> ((折叠[起来]|收起[来]|折起[来]|收回[来]|合上){action=on}|(展开|打开|张开){action=off})
      example: 折叠后视镜
    - say:
        - <ba> <seat> [位置] <me> <slightly> ((往|向|朝)前[调|移[动]|挪]|前移|调前|靠前) [<bit>] {tool=seat_position} {action=down}
        - <ba> <seat> [位置] <me> <slightly> ((往|向|朝)后[调|移[动]|挪]|后移|调后|靠后) [<bit>] {tool=seat_position} {action=up}
        - <ba> <seat> (<adjust>|移[动]|挪) <to> (最前{action=min}|最后{action=max}) [面] {tool=seat_position}
        - ((往|向)前{action=down}|(往|向)后{action=up}) (调[节|整]|移[动]|挪) [<bit>] <seat> {tool=seat_position}
      example: 座椅往后一点
    - say:
        - <ba> <backrest> <me> <slightly> (((往|向)后[调|放|靠|倒]|放倒|放低|后仰|调低){action=up}|((往|向)前[调|收]|调直|立起[来]|竖起[来]|调高){action=down}) [<bit>]
        - ((放倒|放低){action=up}|调直{action=down}) (<backrest>|<seat> {tool=seat_recline}) [<bit>]
        - <ba> <seat> <me> ((放倒|后仰|往后(躺|倒|仰)){action=up}|调直{action=down}) [<bit>] {tool=seat_recline}
        - <ba> <backrest> [角度] <set> {#degrees:value}
      example: 靠背往后调一点

    - say: "[<on>|进入|切换到] {scene} (场景|情景)[模式] {tool=scene}"
      example: 打开雨天场景

    # Questions
    - say:
        - "[看[看|一下|下]|查[看|一下|下]|告诉我] <asked> [现在] [都|是|还] (开|打开|开启|关|关闭|关上|关好|锁|锁上|锁好|上锁|折叠|收起来|展开)[着|了][的] (吗|么|没[有]|嘛) {action=query}"
        - "[看[看|一下|下]|查[看|一下|下]|告诉我] <asked> [现在] (是不是|是否|有没有) [已经|还|都] (开|打开|开启|关|关闭|关上|关好|锁|锁上|锁好|上锁|折叠)[着|了][的] {action=query}"
        - <asked> [现在] [是] (开没开|关没关|锁没锁|开着[的]还是关着[的]|[的|什么]状态[怎么样|如何|是什么]) [呢] {action=query}
        - (查[看|询|一下|下]|检查[一下]|看[看|一下|下]) <asked> [的] 状态 {action=query}
      example: 天窗开着吗
    - say:
        - "[告诉我] [当前|目前] [的] (<levelled>|<opened>|<climate>|{gauge:tool}) [现在] [设[置|定][的]|开[了|的|到]|还剩|还] [是|有|在] (多少[度|档|挡]|几(度|档|挡|级)|多(大|高|快)|什么|哪里) [了|呢] {action=query}"
        - (查[看|询|一下|下]|看[看|一下|下]|告诉我) [当前|现在] [的] (<levelled>|<climate>|{gauge:tool}) {action=query}
        - <ambient> [现在] [是] 什么颜色 [的] {tool=ambient_color} {action=query}
        - <airflow> [现在] [是] (往哪[里|儿]吹|吹哪[里|儿]) [的] {tool=air_direction} {action=query}
        - "[车[内|里]] [现在] [是|有] (多少|几)度 {tool=cabin_temperature} {action=query}"
        - "[车] 还(有|剩) 多少油 {tool=fuel} {action=query}"
        - "[车] [开] 多快 {tool=speed} {action=query}"
        - "[外面] [在] 下雨 [了] 吗 {tool=rain} {action=query}"
      example: 空调温度是多少
