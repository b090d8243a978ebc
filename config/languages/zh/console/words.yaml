# The console's words. A {name} is filled in by the page.
version: 1

examples:
  - 除了主驾，其他车窗都打开
  - 打开天窗
  - 我有点冷
  - 撤销
  - 我要订餐厅

words:
  # The page
  language: 中文
  title: cabind 控制台
  skip: 跳到指令输入框
  language_label: 语言
  pages: 页面
  live: 实时
  memory: 记忆
  simulated: 模拟车辆
  real_bus: 真实总线
  no_daemon: 守护进程没有响应，恢复后本页会自动继续。
  no_console: 控制台已停止。请重新启动，并打开它输出的地址。
  refused: 未能执行：
  dismiss: 关闭
  power: 电源
  power_parked: 休眠
  power_standby: 待机
  power_active: 工作
  hold: 保持
  power_auto: 自动

  # The car
  car: 车辆
  drawing: 车辆俯视图。“全部信号”表格以文字给出相同内容。
  all_signals: 全部信号
  signal: 信号
  value: 值
  unknown: 未知
  unknown_signals: "{count} 个信号未知"
  "on": 开
  "off": 关
  window: 车窗
  fan: 风量
  air_conditioning: 空调
  recirculation: 内循环
  sunroof: 天窗
  volume: 音量

  # The simulator
  simulator: 模拟器
  speed: 车速
  gear: 挡位
  gear_park: P 驻车
  gear_reverse: R 倒车
  gear_neutral: N 空挡
  gear_drive: D 前进
  rain: 下雨
  night: 夜间
  child_lock: 儿童锁
  ignition: 点火
  fault: 故障
  fault_none: 无
  fault_ecu_silent: ECU 不响应
  fault_bus_off: 总线关闭
  fault_bad_crc: 校验和错误
  seat: 说话人
  seat_front_left: 左前座
  seat_front_right: 右前座
  seat_rear_left: 左后座
  seat_rear_right: 右后座
  seat_unknown: 未知座位
  driver: "{seat}（主驾）"
  reset_car: 重置车辆

  # The conversation
  conversation: 对话
  no_turns: 输入或说出一条指令，也可以试试下面的例子。每条指令都会经过真实的处理流程和安全沙箱。
  command: 指令（中文或英文）
  send: 发送
  talk: 说话
  stop_talking: 结束并发送
  no_microphone: 浏览器没有提供麦克风。请允许本页使用麦克风后重试。
  no_sound: 没有录到声音，请多说一会儿。
  working: 处理中…
  speak_here: 在此朗读回复
  examples: 示例
  nothing_heard: （没有听到内容）
  unasked: 主动提示
  save_scenario: 保存为场景
  clear: 清空
  cleared_by_erasure: 记忆中有内容已被清除，因此对话也已清空。
  saving: 正在回放一遍，确认能够通过…
  saved: 已保存为 scenario.jsonl：共 {steps} 步，回放通过。运行方式：
  left_out: 有 {count} 项预期在全新回放中不成立，已略去，文件中的注释标出了位置。

  # One turn
  turn: 本轮详情
  no_turn: 这里显示每条指令的经过：听到了什么、由谁理解、沙箱各层的判定，以及发出的报文。
  heard: 听到
  route: 理解途径
  route_grammar: 语法
  route_classifier: 分类器
  route_planner: 规划器
  route_script: 脚本
  route_none: 未能理解
  hypotheses: 识别候选
  guided: 语法引导
  free: 自由识别
  fusion: 角色与回复权重
  weight_safety: 安全
  weight_preference: 偏好
  weight_persona: 角色
  sandbox: 安全沙箱
  no_actions: 没有向车辆发出请求。
  layer_whitelist: 白名单
  layer_parameters: 参数
  layer_context: 情境
  layer_rate: 频率
  verdict_approve: 通过
  verdict_confirm: 需确认
  verdict_reject: 拒绝
  verdict_skipped: 未经过
  rule: 规则
  stop: 停止
  decision_approve: 已批准
  decision_confirm: 等待确认
  decision_reject: 已拒绝
  outcome_confirmed: 已确认执行
  outcome_unconfirmed: 结果未确认
  outcome_failed: 执行失败
  frames: CAN 报文
  no_frames: 没有发送报文。
  latency: 耗时
  milliseconds: "{ms} 毫秒"
  stage_recognise: 识别
  stage_understand: 理解
  stage_talk: 闲聊
  stage_write: 生成
  stage_plan: 规划
  stage_dialogue: 对话
  stage_sandbox: 沙箱
  stage_frame: 首帧发出
  stage_feedback: 车辆反馈
  stage_reply: 回复
  stage_total: 总计
  wait_cut: 条纹表示等待车辆反馈的时间，图中已缩短。
  plan: 规划树
  no_plan: 本轮无需规划器。可以试试“如果没下雨就把车窗开一半”。
  planner_off: 规划器未启用。
  abandoned: 已放弃
  drifted: 与车辆状态矛盾
  ending: 结束状态：

  # The flows
  flow: 对话流程
  no_flow: 当前没有进行中的流程。
  flow_at: "{seat}处于流程 {flow} 的“{state}”状态。"
  awaiting_confirmation: 正在等待确认。
  awaiting_slot: 正在等待回答。
  awaiting_choice: 正在等待选择。
  state_ask: 询问
  state_search: 搜索
  state_choose: 选择
  state_retry: 重试
  state_flow: 子流程
  state_call: 调用

  # Memory
  profile: 当前驾驶员
  switch_profile: 切换
  consent: 授权
  consent_given: "{profile} 已同意保存记忆。"
  consent_missing: "{profile} 尚未同意，因此不会保存任何内容。"
  guest: 访客档案不保存任何内容。
  memory_fault: 数据库出现故障：{fault}
  give_consent: 同意
  withdraw_consent: 撤回并清除
  entries: 已记住的内容
  no_entries: 没有保存任何内容。
  key: 名称
  days_left: 剩余天数
  actions: 操作
  save: 保存
  delete: 删除
  add: 添加
  key_hint: home、temperature、note
  everybody: 所有人的数据
  everybody_hint: 导出文件包含已保存的全部个人数据。清除会从磁盘上删除这些数据，并清空本页的对话。
  export: 导出
  erase: 全部清除
  sure_withdraw: 撤回 {profile} 的授权并清除其全部记忆？此操作无法撤销。
  sure_erase: 清除所有人的全部记忆？此操作无法撤销。
  cancel: 取消
  confirm_erase: 清除
  stored: 已保存。
  erased: 已清除。
