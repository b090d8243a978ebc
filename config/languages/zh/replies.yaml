# How replies are worded in Mandarin. docs/configuration.md describes each key.
wording: { and: 和, comma: 、, clause_and: ，, clause_comma: ，, space: "", is: "", are: "", unnamed: 这项功能 }

replies:
  done: "{done}。"
  already: "{thing}本来就{state}。"
  status: "{thing}现在{state}。"
  status_unknown: 现在读不到{thing}的状态。
  no_feedback: 我请求了{do}，但这辆车不反馈结果，无法确认。
  feedback_lost: 我请求了{do}，但收不到车辆的反馈，无法确认。
  no_response: 车辆没有响应，未能{do}。
  not_sent: 无法与车辆通信，未能{do}。
  service_error: 服务出错，未能{do}。
  shutdown: 系统正在退出，未能{do}。
  forbidden: "{reason}，只能中止{do}。"
  refused: "{reason}，不能{do}。"
  confirm: "{reason}，确定要{do}吗？"
  confirm_service: 确定要{do}吗？

# Reasons that no rule of the policy gives; rules.yaml has the rest.
reasons:
  other: 受安全规则限制
  state_unknown: 读不到车辆状态
  unknown_tool: 没有这项功能
  value_unknown: 车辆没有报告当前的设置

zones:
  none: "{name}"
  all: 所有{name}
  front: 前排{name}
  rear: 后排{name}
  driver: 主驾{name}
  passenger: 副驾{name}
  rear_driver: 主驾后排{name}
  rear_passenger: 副驾后排{name}

values:
  "OFF": 关闭
  "ON": 接通
  ACC: 附件供电
  SLOW: 慢速
  MEDIUM: 中速
  FAST: 快速
  INTERVAL: 间歇
  RAIN_SENSOR: 自动
  UP: 吹窗
  MIDDLE: 吹脸
  DOWN: 吹脚
  "#FF0000": 红色
  "#FFA500": 橙色
  "#FFFF00": 黄色
  "#00FF00": 绿色
  "#00FFFF": 青色
  "#0000FF": 蓝色
  "#800080": 紫色
  "#FFC0CB": 粉色
  "#FFFFFF": 白色

styles:
  plain:
    "true": &on { do: "打开{thing}", done: "已打开{thing}", state: 开着 }
    "false": &off { do: "关闭{thing}", done: "已关闭{thing}", state: 关着 }
    other: { do: "把{thing}调到{value}", done: "{thing}已调到{value}", state: "是{value}" }
    stop: { do: "停下{thing}", done: "{thing}已停下" }
    stop_all: { do: 停止, done: 已停止 }
    any: { do: "这样调节{thing}" }
    read: { do: "查看{thing}" }
    unknown: { do: 执行 }
  opening:
    "0": *off
    "100": *on
    "true": *on
    "false": *off
    other: { do: "把{thing}开到{value}%", done: "{thing}已开到{value}%", state: "开着{value}%" }
  lock:
    "true": { do: "锁上{thing}", done: "已锁上{thing}", state: 锁着 }
    "false": { do: "解锁{thing}", done: "已解锁{thing}", state: 没锁 }
  fold:
    "true": { do: "折叠{thing}", done: "已折叠{thing}", state: 是折叠的 }
    "false": { do: "展开{thing}", done: "已展开{thing}", state: 是展开的 }
  celsius:
    other: { do: "把{thing}调到{value}度", done: "{thing}已调到{value}度", state: "是{value}度" }
  percent:
    other: &percent { do: "把{thing}调到{value}%", done: "{thing}已调到{value}%", state: "是{value}%" }
  levels:
    "0": *off
    level: { do: "把{thing}调到{level}挡", done: "{thing}已调到{level}挡", state: "是{level}挡" }
    other: *percent
  mode:
    "OFF": *off
  travel:
    other: { do: "把{thing}移到{value}毫米处", done: "{thing}已移到{value}毫米处", state: "在{value}毫米处" }
  speed:
    other: { state: "是每小时{value}公里" }
  gear:
    "126": { state: 是驻车挡 }
    "127": { state: 是前进挡 }
    "0": { state: 是空挡 }
    "-1": { state: 是倒挡 }

# Only a thing with a plural is spoken of as 所有….
things:
  window: { name: 车窗, plural: 车窗, style: opening }
  sunroof: { name: 天窗, style: opening }
  sunshade: { name: 遮阳帘, style: opening }
  trunk: { name: 后备箱 }
  door_lock: { name: 车门, plural: 车门, style: lock }
  child_lock: { name: 儿童锁 }
  temperature: { name: 温度, style: celsius }
  fan: { name: 风量, style: levels }
  air_direction: { name: 风向 }
  air_conditioning: { name: 空调 }
  recirculation: { name: 内循环 }
  fresh_air: { name: 外循环 }
  front_defrost: { name: 前除雾 }
  rear_defrost: { name: 后除雾 }
  both_defrost: { name: 前后除雾 }
  fragrance: { name: 香氛 }
  air_purifier: { name: 空气净化 }
  head_up_display: { name: 抬头显示 }
  wireless_charging: { name: 无线充电 }
  seat_heating: { name: 座椅加热, plural: 座椅加热, style: levels }
  seat_ventilation: { name: 座椅通风, plural: 座椅通风, style: levels }
  massage: { name: 座椅按摩, plural: 座椅按摩, style: levels }
  seat_position: { name: 座椅, style: travel }
  seat_recline: { name: 靠背, style: celsius }
  steering_wheel_heating: { name: 方向盘加热 }
  dome_light: { name: 顶灯 }
  reading_light: { name: 阅读灯, plural: 阅读灯 }
  ambient_light: { name: 氛围灯 }
  ambient_brightness: { name: 氛围灯亮度, style: percent }
  ambient_color: { name: 氛围灯 }
  interior_lights: { name: 车内灯 }
  low_beam: { name: 近光灯 }
  high_beam: { name: 远光灯 }
  headlights: { name: 大灯 }
  front_fog_light: { name: 前雾灯 }
  rear_fog_light: { name: 后雾灯 }
  fog_lights: { name: 雾灯 }
  both_fog_lights: { name: 雾灯 }
  parking_lights: { name: 示廓灯 }
  hazard_lights: { name: 双闪 }
  all_lights: { name: 灯光 }
  exterior_lights: { name: 车外灯光 }
  mirror_fold: { name: 后视镜, style: fold }
  mirror_heating: { name: 后视镜加热 }
  wipers: { name: 雨刮, style: mode }
  volume: { name: 音量 }
  navigation_volume: { name: 导航音量 }
  screen_brightness: { name: 屏幕亮度, style: percent }
  center_screen: { name: 中控屏 }
  passenger_screen: { name: 副驾屏 }
  speed: { name: 车速, style: speed }
  gear: { name: 挡位, style: gear }
  fuel: { name: 油量, style: percent }
  power: { name: 电源 }
  rain: { name: 雨量, style: percent }
  daylight: { name: 车外光照, style: percent }
  cabin_temperature: { name: 车内温度, style: celsius }
  latitude: { name: 纬度 }
  longitude: { name: 经度 }
  location: { name: 位置 }
