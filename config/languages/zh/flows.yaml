# How the dialogue and the flows are worded in Mandarin. A part in [brackets] is left out if it lacks a fact.
replies:
  not_understood: 抱歉，我没听懂，能再说一遍吗？
  still_not_understood: 抱歉，这个我帮不上忙。
  too_many: 一次说的事情太多了，请分几次说。
  unable: 这辆车不支持“{clause}”。
  unread: 我没听懂“{clause}”。
  no_request: 这句话里没有指令，我没有做任何改动。
  unsure: 您是想{do}吗？
  offer: 需要我{do}吗？
  repeat: "{text}"
  nothing_to_confirm: 现在没有需要确认的事。
  nothing_to_repeat: 我刚才没有说话。
  nothing_to_refer: 我不确定您指的是什么，请带上名称再说一次。
  nothing_to_choose: 现在没有可选的列表。
  cancelled: 好，不做了。
  too_late: 这件事已经在执行了。
  lapsed: 刚才的问题过期了，请再说一遍指令。
  lapsed_flow: 刚才的问题过期了，说“继续”我可以再问一遍。
  paused: 之前的请求先搁置了，说“继续”可以接着办。
  interrupted: 处理上一个请求时系统重启了，无法确认结果，我不会再执行一遍。
  noted: 好的[，{people}位][，{date:date}][，{time:time}][，{query}][，{name}][，{to}]。
  try_again: 抱歉，我没听明白。
  gave_up: 抱歉，我还是没弄明白，这件事先到这里吧。
  count_out_of_range: 数量要在{min}到{max}之间。
  no_such_date: 这个日期不能用。
  no_such_time: 没有这个时间。
  no_such_option: 一共只有{count}个结果，没有这一个。
  no_more_options: 没有更多了。
  not_known: 这个我不清楚。

  undone: 撤销了，{done}。
  nothing_to_undo: 没有可以撤销的操作。
  changed_since: "{thing}后来被调整过，我就不动它了。"
  cannot_undo: "{thing}无法撤回。"
  undo_unknown: 读不到车辆状态，现在无法撤销。

  service_unconfirmed: 我请求了{do}，但没有收到答复，无法确认，我不会自动重试。
  service_not_found: 没有找到，未能{do}。
  demonstration: （仅为演示）

  ask_place: 您想找什么地方？
  ask_destination: 您想去哪里？
  ask_restaurant: 订哪家餐厅？
  place_not_found: 没有找到“{query}”。
  found_place: 找到{count}个地点。
  option_place: 第{number}个，{item_name}[，{item_distance_km}公里][，评分{item_rating}]。
  choose_place: 您选哪一个？
  offer_place: 找到{item_name}[，距离{item_distance_km}公里][，评分{item_rating}]。要去那里吗？
  describe_menu: "{item_name}有{item_menu}。"
  describe_rating: "{item_name}的评分是{item_rating}。"
  describe_distance_km: "{item_name}距离这里{item_distance_km}公里。"
  ask_people: 请问几位？
  ask_time: 订几点？
  ask_callee: 打给谁？
  ask_recipient: 发给谁？
  ask_text: 消息内容是什么？
  contact_not_found: 通讯录里没有找到“{to}”。
  found_contact: 找到{count}位联系人。
  option_contact: 第{number}个，{item_name}。
  choose_contact: 您选哪一位？
  offer_contact: 是{item_name}吗？
  ask_which: 哪个{noun}？

styles:
  search: { other: { do: "搜索“{query}”", done: "已搜索“{query}”" } }
  navigate: { other: { do: "导航去{name}", done: "已开始导航去{name}" } }
  stop_navigation: { other: { do: 结束导航, done: 已结束导航 } }
  resume_navigation: { other: { do: 继续导航, done: 已继续导航 } }
  booking:
    other:
      do: "[以{name}的名义]预订{place}{date:date}{time:time}的{people}人桌"
      done: "已预订{place}{date:date}{time:time}的{people}人桌"
  message: { other: { do: "给{to}发消息说“{text}”", done: "给{to}的消息已放入发件箱" } }
  call: { other: { do: "打电话给{to}", done: "已呼叫{to}" } }
  end_call: { other: { do: 挂断电话, done: 已挂断电话 } }
  play: { other: { do: "播放音乐[“{title}”]", done: "正在播放[{result_artist}的][《{result_name}》]" } }
  pause: { other: { do: 暂停音乐, done: 已暂停音乐 } }
  skip: { other: { do: 切歌, done: "已切歌[，这首是《{result_name}》]" } }

things:
  find_places: { name: 搜索, style: search }
  find_contacts: { name: 搜索, style: search }
  navigate: { name: 导航, style: navigate }
  stop_navigation: { name: 导航, style: stop_navigation }
  resume_navigation: { name: 导航, style: resume_navigation }
  book_table: { name: 预订, style: booking }
  send_message: { name: 消息, style: message }
  place_call: { name: 电话, style: call }
  end_call: { name: 电话, style: end_call }
  play_media: { name: 音乐, style: play }
  pause_media: { name: 音乐, style: pause }
  next_track: { name: 歌曲, style: skip }
  previous_track: { name: 歌曲, style: skip }
