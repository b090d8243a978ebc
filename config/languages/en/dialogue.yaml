sentences:
  # Free text runs to the end of the utterance, so nothing inside a message is ever a command.
  message:
    - say:
        - (send [a] (message|text|text message) to|text|message) {*:to} (saying [that]|that says|to say|that) {*:text} {tool=send_message}
        - send {*:to} a (message|text|text message) (saying [that]|that says|to say|that) {*:text} {tool=send_message}
        - (send [a] (message|text|text message) to|text|message) {?:to} {*:text} {tool=send_message}
      example: send a message to Mom saying I'm running late

  yes_or_no:
    - say: (yes|yeah|yep|yup|sure|ok|okay|confirm[ed]|correct|go ahead|do it|send it|please do|i'm sure|(do|open) it anyway)+ {tool=dialogue.yes}
      example: yes please
    - say: (no|nope|nah|no way|not now|(don't|do not) [(do|send|open) (it|that)]|leave it)+ [cancel] {tool=dialogue.no}
      example: no thanks

  cancel:
    - say: (cancel [it|that]|never mind|nevermind|forget (it|that))+ {tool=dialogue.no}
      example: never mind
