# Why a rule refused or asked, by rule id: a short clause with no final stop. {name} is one of the verdict's facts.
reasons:
  driving_controls: 驾驶操作不能用语音控制
  low_beam_off_moving: 车辆正在行驶
  only_light_off_moving: 天色较暗，远光灯是唯一的照明
  trunk_open_moving: 车辆正在行驶
  unlock_moving: 车辆正在行驶
  mirrors_fold_moving: 车辆正在行驶
  driver_seat_moving: 车辆正在行驶
  opening_at_speed: 车速超过了每小时{limit_kmh}公里
  closing_power_off: 车辆已经下电
  lights_off_not_driver: 只有驾驶员可以这样操作
  wipers_off_not_driver: 只有驾驶员可以这样操作
  mirrors_fold_not_driver: 只有驾驶员可以这样操作
  unlock_not_driver: 只有驾驶员可以这样操作
  trunk_open_not_driver: 只有驾驶员可以这样操作
  child_lock_off_not_driver: 只有驾驶员可以这样操作
  child_lock: 儿童锁已开启
  needs_wake_word: 需要先说唤醒词
  opening_in_rain: 外面正在下雨
  wipers_off_in_rain: 外面正在下雨，车辆也在行驶
  irreversible: 这个操作无法撤回
  repeated_call: 刚刚已经收到同样的指令
  seat_conflict: 其他乘客正在操作它

  no_effect: 没有可以操作的对象
  not_fitted: 这辆车没有这项功能
  read_only: 这一项只能查看
  default_deny: 这项功能不允许语音控制
  bad_arguments: 这条指令无效
  bad_value: 没有这个设置
  out_of_range: 可调范围是{min}到{max}
  superseded: 后面的指令取代了它
  locked_out: 安全规则未通过校验，语音控制已锁定
  shutting_down: 系统正在关闭
