# English sentences. Each sets the slot `tool` and that tool's arguments; `cabind check` tries every example.
sentences:
  # A bare "stop" can only open an utterance.
  halt:
    - say: (stop|halt)+ [it|that|there|moving|everything] {tool=stop}
      example: stop

  command:
    # On and off
    - say:
        - ((<turn> on|enable|activate|start|engage) {action=on}|((<turn>|shut) off|turn out|disable|deactivate|disengage|stop|kill|cut) {action=off}) <switches>
        - (<turn>|shut|set|get|i (want|need)|i'd like) <switches> [to|back] (on {action=on}|off {action=off})
      example: turn on the air conditioning and the seat heating
    - say: <switches> (on {action=on}|off {action=off})
      example: dome light on
      terse: true
    - say:
        - (switch|change) to (recirculation {tool=recirculation}|(fresh|outside) air {tool=fresh_air}) [mode] {action=on}
        - recirculate [the] air {tool=recirculation} {action=on}
        - (defrost|defog|demist) [the] (<windshield> {tool=front_defrost}|<rear_glass> {tool=rear_defrost}) {action=on}
        - (heat|warm) [up] (<seat> {tool=seat_heating}|[the] steering wheel {tool=steering_wheel_heating}|<where> <mirror_name> {tool=mirror_heating}) [up] {action=on}
        - (cool|ventilate) [down] <seat> [down] {tool=seat_ventilation} {action=on}
      example: heat my seat

    # Windows, sunroof, shade and trunk
    - say:
        - "[fully|completely] (open [up] {action=on}|<shut> [up] {action=off}) <openings> [fully|completely|all the way]"
        - (i (want|need)|i'd like|get) <openings> (open[ed] {action=on}|(closed|shut) {action=off})
        - pop [open] [the] (trunk|boot) {tool=trunk} {action=on}
      example: close the sunroof and both rear windows
    - say:
        - <openings> (open {action=on}|(close|shut) {action=off})
        - <window> (down {action=on}|up {action=off})
      example: windows up
      terse: true
    - say:
        - ((roll|wind|put|bring) down {action=on}|lower {action=on}|(roll|wind|put|bring) up {action=off}|raise {action=off}) <window> [fully|completely|all the way]
        - (roll|wind|put|bring) <window> [all the way] (down {action=on}|up {action=off}) [fully|completely|all the way]
      example: roll down my window
    - say:
        - (open|set|put|move|adjust|<shut>|lower|raise) <openings> (to|at) (<share>|{#number:value} {unit=percent}) [open]
        - open <openings> <share>
        - <openings> [to] <share> [open]
        - (open|<shut>) <openings> (half|halfway|half way) {value=50} {unit=percent}
        - half (open|<shut>) <openings> {value=50} {unit=percent}
        - (lower|raise|(roll|wind|put) (down|up)) <window> (half|halfway|half way) {value=50} {unit=percent}
        - (roll|wind) (down|up) <window> to <share>
        - (roll|wind|put) <window> ((down|up) (to <share>|(half|halfway|half way) {value=50} {unit=percent})|(halfway|half way) (down|up) {value=50} {unit=percent})
      example: open the sunroof to 50%
    - say:
        - crack [open] <openings> [open] {value=10} {unit=percent}
        - open <openings> [just] a crack {value=10} {unit=percent}
      example: crack the window
    - say:
        - (open {action=up}|<shut> {action=down}) <openings> ([by|just] <bit>|[a bit|a little] (further|wider)|(by|another) <share>|<percentage> more)
        - <shut> <openings> <percentage> {action=down}
        - slightly (open {action=up}|<shut> {action=down}) <openings>
        - ((lower|(roll|wind|put) down) {action=up}|(raise|(roll|wind|put) up) {action=down}) <window> (<bit>|[by] <percentage>)
        - "[roll|wind|put|bring|move] <window> (down {action=up}|up {action=down}) (<bit>|[by] <percentage>)"
      example: open the window a bit
    - say:
        - (stop|halt) [opening|closing|moving] <opened> {action=stop}
        - <opened> stop {action=stop}
      example: stop the sunroof

    # Temperature
    - say:
        - "[<set>|i (want|need)|i'd like] <climate> [(up|down) to|to|at|on] <heat> [<in>]"
        - (<raise>|<lower>) <climate> [up|down] to <heat> [<in>]
        - "[<set>|<raise>|<lower>|i (want|need)|i'd like] <climate> [up|down] (to|at) {#number:value} [<in>]"
        - "[set] <where> (temperature|temp) {#number:value} {tool=temperature}"
        - (make it|set [it] to|set|(warm|heat|cool) (it|the (car|cabin)) [up|down] to) <heat> [<in>] {tool=temperature}
        - set [the] {zone} to <heat> {tool=temperature}
      example: set the temperature to twenty two and a half degrees
    - say:
        - <direction> <temperature> [<bit>|[by] <heat_step>|by {#number:value}] [<in>]
        - "[turn|bump|crank|bring|put|move] <temperature> (<way>|higher {action=up}|lower {action=down}) [<bit>|[by] <heat_step>|by {#number:value}] [<in>]"
        - "[make (it|the (car|cabin)|[the] {zone})|[make|set] <where> (temperature|temp)] [a (bit|little [bit]|touch)|slightly|<heat_step>] ((warmer|hotter) {action=up}|(cooler|colder) {action=down}) [by <heat_step>] [<in>] {tool=temperature}"
        - ((warm|heat) (it|the (car|cabin)) up {action=up}|cool (it|the (car|cabin)) (down|off) {action=down}) [<bit>|[by] <heat_step>] [<in>] {tool=temperature}
      example: raise the temperature by two degrees
    - say:
        - "[<set>|<raise>|<lower>] <temperature> [up|down] [to|on|at] <extreme>"
        - "[turn] <temperature> (all the way (up {action=max}|down {action=min})|(up {action=max}|down {action=min}) all the way)"
        - "[set] <extreme> <temperature_name> {tool=temperature}"
        - make it as ((warm|hot) {action=max}|(cold|cool) {action=min}) as possible {tool=temperature}
      example: set the temperature to maximum

    # Levels: fan, seats, brightness, volume
    - say:
        - "[<set>|<raise>|<lower>|<turn> on] <levelled> [up|down] (to|at|on) <quantity> [<in>]"
        - "[set] <levelled> <quantity>"
      example: set the fan to level three
    - say:
        - "[<set>|<turn> on] <where> {seat_function:tool} [to|on|at] {strength:value} {unit=percent}"
        - "[<set>|<turn> on] <where> (fan[s]|blower) [speed] [to|on|at] {fan_strength:value} {unit=percent} {tool=fan}"
      example: set my seat heating to medium
    - say:
        - <direction> <levelled> [<amount>]
        - "[turn|bump|crank|bring|put] <levelled> <way> [<amount>]"
        - "[make|turn|set] <levelled> [a (bit|little [bit])|slightly] <comparison>"
        - (more {action=up}|less {action=down}) {level:tool}
      example: turn the volume down a bit
    - say:
        - "[<set>|<raise>|<lower>|<turn> on] <levelled> [up|down] [to|on|at] <extreme>"
        - "[turn] <levelled> (all the way (up {action=max}|down {action=min})|(up {action=max}|down {action=min}) all the way)"
        - "[set] <extreme> {level:tool}"
        - ((maximize|maximise|max out) {action=max}|(minimize|minimise) {action=min}) <levelled>
      example: fan to max
    - say:
        - (brighten {action=up}|(dim|darken) {action=down}) <where> {dimmable:tool} [<amount>]
        - (brighten|dim) <where> {dimmable:tool} to <quantity>
        - "[make] <the> (screen|display) [a (bit|little)] (brighter {action=up}|(dimmer|darker) {action=down}) {tool=screen_brightness}"
      example: dim the ambient lights
    - say: "[make it] [a (bit|little [bit])|slightly] (louder {action=up}|(quieter|softer) {action=down}) {tool=volume}"
      example: louder
    - say: (mute {action=off}|unmute {action=on}) ([<the> ([media|music] volume|music|sound|audio|radio|media)] {tool=volume}|<the> (navigation|nav|guidance) [volume|voice] {tool=navigation_volume})
      example: mute

    # Modes
    - say:
        - "[<set>] <where> (<ambient_name> [color|colour]|ambient (color|colour)) [<in>] [to] {color:value} {tool=ambient_color}"
        - <set> the (color|colour) of <where> <ambient_name> to {color:value} {tool=ambient_color}
      example: make the ambient light blue
    - say:
        - "[<set>|<turn> on] <the> <wiper_name> [speed|mode] [to|on] {wiper_mode:value} [speed|mode] {tool=wipers}"
        - (speed up {action=up}|slow down {action=down}) <the> <wiper_name> {tool=wipers}
      example: set the wipers to auto
    - say:
        - (point|direct|aim|blow|send) <airflow> [to|at|on|toward[s]] {air_direction:value}
        - "[set|switch|change] <airflow> (to|toward[s]) {air_direction:value}"
      example: direct the air to my feet

    # Body and seats
    - say: (lock [up] {action=on}|unlock {action=off}) <doors>
      example: lock the doors
    - say:
        - ((fold [in]|retract|close) {action=on}|(unfold|fold out|extend|open) {action=off}) <mirrors>
        - fold <mirrors> (in {action=on}|out {action=off})
      example: fold the mirrors
    - say:
        - "[move|slide|push|bring] <seat> [a (bit|little)] (forward[s] {action=down}|(back|backward[s]) {action=up}) [<bit>] {tool=seat_position}"
        - (move|slide|push|bring) <seat> all the way (forward {action=min}|back {action=max}) {tool=seat_position}
      example: move my seat forward
    - say:
        - recline (<seat> {tool=seat_recline}|<backrest>) [<bit>] {action=up}
        - (tilt|lean) <seat> (back {action=up}|forward {action=down}) [<bit>] {tool=seat_recline}
        - (tilt|lean|move|put) <backrest> ((back|down) {action=up}|(forward|up) {action=down}) [<bit>]
        - (raise {action=down}|lower {action=up}) <backrest> [<bit>]
        - (set|recline) <backrest> to {#degrees:value}
      example: recline the passenger seat

    - say: "[start|run|activate|<turn> on|switch to] [the] {scene} scene {tool=scene}"
      example: start the winter scene

    # Questions
    - say:
        - (is|are) <asked> <state> [or <state>] {action=query}
        - <check> (if|whether) <asked> (is|are) <state> [or not] {action=query}
        - did (i|you|we) (leave <asked> <state>|(close|lock|shut) <asked>) {action=query}
        - (what's|what is|check|tell me) (the (status|state) of <asked>|<asked> (status|state)) {action=query}
      example: is the sunroof open?
    - say:
        - (what's|what is|check|tell me) [the current] (<levelled>|<climate>|<the> [current] {gauge:tool}) [set (to|at)|at|setting] {action=query}
        - how (far open|open|far down) (is|are) <opened> {action=query}
        - how (loud|high) is <levelled> {action=query}
        - what (color|colour) (is|are) <where> <ambient_name> {tool=ambient_color} {action=query}
        - where (is|are) <airflow> (pointing|blowing|going) {action=query}
        - how fast (am i|are we) (going|driving) {tool=speed} {action=query}
        - how much (fuel|gas|petrol) (is left|is there|do (i|we) have [left]) {tool=fuel} {action=query}
        - how (warm|hot|cold) is it (in here|inside|in the (car|cabin)) {tool=cabin_temperature} {action=query}
        - (what|which) gear (am i|are we|is the car) in {tool=gear} {action=query}
        - is it raining {tool=rain} {action=query}
      example: what's the temperature set to?
