# Mandarin: yes, no, and sentences that lean on what went before. docs/dialogue.md lists the roots and the tools.
roots:
  context: ((<agreement>|<yes_or_no>|<cancel>) <after>|<opener> <before> <context> [了] <after>)
  retraction: <opener> <before> <retraction> <after>
  joined: <joined>
  denial: <denial> <after>

rules:
  opener: "[哦|噢|哎[呀]|啊|嗯|呃|好[的|了]|够了|等等|等一下|对了|那么|然后|还有] [还是]"
  correction: (不对|不是|不|错了|(说|搞|弄)错了|我是说|我说的是|应该是|等等|等一下|抱歉|不好意思|算了|还是|[好的|可以] (不过|但是))+
  yes_word:
    - 是[的|啊]|对[的|啊]|好[的|啊|呀|吧|嘞]|确认[无误]|确定|可以[的]|行[啊|吧]|没错|没问题|同意|当然[可以]|要[的]|需要|ok|okay|就这样|就这么(办|定|发|订)|嗯嗯|正确|妥了|成|没有问题|[这样] 挺好|可以了
    - 发送|(发|开|打|订|定|拨|去)吧|(打|发)给(他|她)|(打|拨)过去|执行|发出去|拨打|拨号|预订|预定|我(确定|确认)
  no_word:
    - "[先|暂时|我] 不[要|用|是|行|了|对|可以|好|确认|确定|需要|必|同意][了]|否|别|没有|(都|全)不(要|是|行|好|喜欢)|一个都不要|不需要了|不太(对|行)|不执行|拒绝"
    - "[先|我] (别|不|不要|不用|不想) (发[送] [短信|消息]|打[电话]|(订|定) [位[子]|餐厅]|预订|预定|去|找|开|弄|选|吃) [了]"
  cancel_word: 算了|(取消|退出|放弃|结束)[掉|发送|预订|预定|订位|订座|订餐|拨打|拨号|呼叫|搜索|操作|对话|消息|短信|订单|任务|[这个|这条|这次] (预订|消息|短信)]|停止 (发送|预订|拨打|拨号|搜索)|先这样|就当我没说|(下次|以后|改天|待会[儿])再说|重新开始|没事[了]|当我没说|我改主意了|回头再说|等会[儿]再说
  it: "[把] [(它|这个|那个|刚才[的]那个)|(它们|那些|这些) {them=true}] [(都|全[部][都]) {them=true}] [给我|帮我] [再|重新]"
  little: "[一]点[点][儿]|[一]些|一丢丢|一(档|挡|格|级)"
  how_far: (<little>|<heat>|<percentage>)
  target: (<heat>|<share>|<grade>|{#number:value}|{color:value})
  zone_one: "{zone} [的|那个|那边] (<and> {zone} [的])*"
  likewise: 也 [([要|是|调[成]] 一样|这样|是|要|同样|照样|如此|来一个|来一下|调一下|(打开|开[一下|开]) {gesture=open}|(关上|关掉|关闭|关了) {gesture=close})] [的]|[调成|跟我] 一样 [的]|同样|同上
  rank: (第 {#count:index} [个|家|项|条|位]|{#count:index} 号|最后[一|那] (个|家|项|条) {index=-1}|头一(个|家) {index=1}|中间[的][那](个|家) {index=2})
  ranked: (<rank> [餐厅|饭店|店|地方|咖啡(店|馆)|加油站|停车场]|<best> [的] [那|这] [一] [个|家])
  best: (([离我|距离] 最近|近 [一] 点[儿]) {by=distance_km}|(最便宜|便宜 [一] 点[儿]) {by=price}|(评分[最]高|评价[最]好|最好) {by=rating} {highest=true})
  count: <digits>|<whole>

sentences:
  # The recogniser is guided towards these two groups, so they hold only words that are hard to mistake.
  yes_or_no:
    - say: (是[的]|对[的]|好[的]|确认|确定|可以|行|没错|没问题|继续{resume=true}|同意|发送|发吧|开吧|要|ok)+ {tool=dialogue.yes}
      example: 确认
    - say: (不[要|用|是|行|了|对|可以|好|确认|确定|需要][了]|否|别|(别|不|不要)发[了]|先不[要|用|了])+ {tool=dialogue.no}
      example: 不要
  cancel:
    - say: (算了|取消|没事[了]|当我没说)+ {tool=dialogue.no}
      example: 算了

  # Just after a navigation has begun, or while something moves.
  retraction:
    - say: ((算了|取消 [掉]|[我] 不[想]去了|别去了|当我没说) [吧])+ {tool=dialogue.it} {gesture=off}
      example: 算了，不去了
  # With a pause after 不 or 不是, each of these would be a correction.
  denial:
    - say: 不是 (<zone_one>|<of> ({switch:thing}|{opening:thing})|<target>|<ranked>|<detail>) {tool=dialogue.idle}
      example: 不是副驾
  joined:
    - say: "{*:head} (然后 [再]|并且|顺便 [再]|另外|还有|同时|接着|再) {*:words} {tool=dialogue.rest}"
      example: 好的，顺便打开空调

  agreement:
    - say: "[嗯|那] (<yes_word>)+ [(帮我|给我)(发|打|订|定)|打开] {tool=dialogue.yes}"
      example: 嗯，就这样
    - say: "[对|是的|好的] (发|打|订) {tool=dialogue.yes}"
      example: 发
    - say: <before> (继续|接着)[刚才[的]|说|来] {tool=dialogue.yes} {resume=true}
      example: 继续刚才的
    - say: <opener> <before> ((<no_word>|<cancel_word>) [吧|啦|还是])+ {tool=dialogue.no}
      example: 算了，不订了

  context:
    - say:
        - "[我] [没听(清[楚]|见|到|懂)] [请|麻烦] [你] ([再|重新] (说|讲|念|读|重复) 一(遍|次|下)|重复[一下]|再说下) [刚才[说]的[话]] [吗] {tool=dialogue.repeat} {explicit=true}"
        - ([我] 没听(清[楚]|见|到)|[你] [刚才|刚刚|刚] [你] (说|问)[的|了][是] (什么|啥)) {tool=dialogue.repeat} {explicit=true}
        - (什么|啥) {tool=dialogue.repeat}
      example: 再说一遍
    - say:
        - "[<correction>] (撤销|撤消|撤回|还原|回退) [一下|掉] [(刚才|刚刚|上一步|上一个|上一条|上条|上个|上次|上一次|之前|前面|最后 [一(个|步|条|次)]|这个|那个) [的|那个] [操作|设置|指令|命令|动作|调整]|操作] {tool=dialogue.undo}"
        - "[<correction>] [把] (刚才|刚刚|上一步|上一个|上一条) [说|做|调] [的] [那个] [操作|设置|指令|命令] [给我] (撤销|撤回|撤了|取消|还原|恢复|不要|不算|作废) [掉|一下] {tool=dialogue.undo}"
        - "[<correction>] <it> ((改|调|变|换|弄|退)回(去|来)|(恢复|还原|改回|调回|变回|换回|回到|返回|退回) [到|成] (原样|原状|原来|刚才|之前|上一步) [的|那样] [样子|状态|设置|温度|位置|音量]|恢复[一下|回去|回来]) {tool=dialogue.undo}"
        - (取消 (刚才|刚刚|上一步|上一个|上一条|上次) [的] [那个] [操作|设置|指令|命令]|上一步|后退一步|返回) {tool=dialogue.undo}
      example: 撤销

    - say:
        - "[<correction>] <it> ((打开|开开|开启|开起来) {gesture=open}|(关上|关掉|关闭|关了|合上|关起来) {gesture=close}|锁上 {gesture=on}|解锁 {gesture=off}) [它|它们 {them=true}|一下] {tool=dialogue.it}"
        - <it> ((升上去|升起来|摇上去|摇上来) {gesture=close}|(降下来|降下去|摇下来) {gesture=open}) {tool=dialogue.it}
      example: 把它关上
    - say:
        - ((再|还要|更|继续) [来|多|调] <how_far>|多 <little>|还[是]不够|不够|继续调|再来|再多[来]点) {tool=dialogue.it} {gesture=more}
        - (太多|过头|[调|开]过|回来 <little>) {tool=dialogue.it} {gesture=reverse}
        - 太 (高 {gesture=lower}|低 {gesture=raise}|(大|强) {gesture=decrease}|(小|弱) {gesture=increase}) 了 {tool=dialogue.it}
        - 再 (来|做|执行) 一(次|遍|下) {tool=dialogue.it} {gesture=again}
      example: 再来一点
    - say:
        - <it> <slightly> [调|开|弄|放] [得|的] (高 {gesture=raise}|低 {gesture=lower}|(大|强|快) {gesture=increase}|(小|弱|慢|少) {gesture=decrease}|亮 {gesture=brighten}|暗 {gesture=dim}) <how_far> {tool=dialogue.it}
        - <it> <slightly> ((调高|升高|提高) {gesture=raise}|(调低|降低) {gesture=lower}|(调大|开大|加大) {gesture=increase}|(调小|关小|开小|减小) {gesture=decrease}|调亮 {gesture=brighten}|调暗 {gesture=dim}) [<how_far>] {tool=dialogue.it}
        - <it> <slightly> ((升|往上) {gesture=raise}|(降|往下) {gesture=lower}|(开|打开|加|往后) {gesture=increase}|(关[上]|减|往前) {gesture=decrease}) <how_far> {tool=dialogue.it}
      example: 再高一点
    - say:
        - "[<correction>] <it> ((调|开|设[置]|改|换|关|降|升) (到|成|为)) <target> {tool=dialogue.it} {gesture=set}"
        - "[<correction>] <it> [只] [开|关] (<share>|<grade>) [就(行|好|够)] {tool=dialogue.it} {gesture=set}"
        - <correction> [是] <target> {tool=dialogue.it} {gesture=set}
        - <it> [(调|开)到] ((最大|最高|全开) {gesture=max}|(最小|最低) {gesture=min}) {tool=dialogue.it}
      example: 调到三挡

    - say:
        - <ba> [给] <zone_one> <likewise> {tool=dialogue.also}
        - (还有 <zone_one>|<zone_one> 呢|同样 [的] [给] <zone_one>|我 {zone=own} [的] 也 (要|一样|是)) {tool=dialogue.also}
        - <of> ({switch:thing}|{opening:thing}) (也 (一样|这样|是|要|同样)|一样) {tool=dialogue.also}
        - <ba> (那个|这个|那边|另一(个|边)|另外一(个|边)) [的] <likewise> {tool=dialogue.also}
      example: 副驾也一样
    - say:
        - <correction> [这个|那个] [是] <zone_one> {tool=dialogue.also} {instead=true}
        - <correction> [这个|那个] 是 <of> ({switch:thing}|{opening:thing}) {tool=dialogue.also} {instead=true}
      example: 不对，是左后

    - say: <pick> {tool=dialogue.pick}
      example: 第二个
    - say:
        - (下一(页|个|批)|换一(批|个|家)|还有 [别的|其他[的]] (吗|呢)|[看看] (更多|别的|其他的)) {page=1} {tool=dialogue.pick} {in_choice=true}
        - 上一(页|批|个) {page=-1} {tool=dialogue.pick} {in_choice=true}
        - (随便[一(个|家)]|[哪(个|家)]都(行|可以)|你(定|选)) {index=1} {tool=dialogue.pick} {in_choice=true}
      example: 下一页
    - say:
        - "[<ranked>|那里|那家|他们|它] (有(什么|啥) [招牌|特色] (菜|吃的)|[的] 菜单 [是什么|有什么]) {field=menu} {tool=dialogue.describe}"
        - (看[看|一下]|念一下) [<ranked> [的]] 菜单 {field=menu} {tool=dialogue.describe}
        - "[<ranked>|那里|那家|它] [离这[里|儿]] [有] 多远 {field=distance_km} {tool=dialogue.describe}"
        - "[<ranked>|那里|那家|它] [的] (评分|评价) [是] (多少|怎么样|如何|高吗) {field=rating} {tool=dialogue.describe}"
      example: 第二家有什么菜
