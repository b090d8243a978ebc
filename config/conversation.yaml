# How a spoken request begins and ends; docs/conversation.md explains it.
# A file that `conversation` in cabind.yaml names is laid over this one and needs only the keys that it changes.
version: 1

spotter: true # false: only the talk button or the control socket's `wake` wakes it
chime: true # after a wake that no command follows at once
command_within_ms: 8000 # a wake after which nobody speaks is then forgotten

signals: # flags of the car's map. One that the car lacks is never set.
  talk: Vehicle.Cabin.SteeringWheel.IsTalkButtonPressed # the driver's
  mute: Vehicle.Cabin.Infotainment.Microphone.IsMuted
  call: Vehicle.Cabin.Infotainment.Phone.IsCallActive

end_of_speech: # the quiet that ends a request
  finished_ms: 240 # a whole command. It is carried out, and may still be added to until unsure_ms.
  unsure_ms: 720 # free text, or words that are not understood
  unfinished_ms: 1600 # the beginning of a command, or words that end in one of `trailing`
  unbroken_ms: 2000 # amid other voices no quiet comes, so it looks this often whether a command has stopped growing
  longest_ms: 20000
  trailing:
    en: [and, or, but, then, plus, with, to, by, of, for, at, the, a, an, my, um, uh, er, erm, point]
    zh: [然后, 并且, 还有, 顺便, 另外, 以及, 和, 跟, 再, 把, 将, 帮我, 给我, 调到, 开到, 调成, 设为, 百分之, 呃, 那个]

echo: # how long after a sound was played its echo may reach the microphone
  reference_ms: 192 # the head unit's channel, which is recorded with the microphones
  voice_ms: 384 # our own voice, with the delays of both sound devices
