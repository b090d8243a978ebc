sentences:
  # Free text runs to the end of the utterance, so nothing inside a message is ever a command.
  message:
    - say:
        - 给 {*:to} 发[送] [一] [条|个] (消息|短信|信息|微信) [说|告诉(他|她)|内容是] {*:text} {tool=send_message}
        - 发[送] [一] [条|个] (消息|短信|信息|微信) (给|告诉) {*:to} (说|告诉(他|她)|内容是) {*:text} {tool=send_message}
      example: 给妈妈发消息说我晚点到

  yes_or_no:
    - say: (是[的]|对[的]|好[的]|确认|确定|可以|行|没错|没问题|继续|同意|发送|发吧|开吧|要|ok)+ {tool=dialogue.yes}
      example: 确认
    - say: (不[要|用|是|行|了|对|可以|好|确认|确定|需要][了]|否|别|(别|不|不要)发[了]|先不[要|用|了])+ {tool=dialogue.no}
      example: 不要

  cancel:
    - say: (算了|取消|没事[了]|当我没说)+ {tool=dialogue.no}
      example: 算了
