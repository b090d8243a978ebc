# Tools that the adapter was not trained on. They borrow real signals and services, and nothing but their descriptions names them.
functions:
  cup_warmer: { description: Keep coffee warm in the cup holder 杯架 保温, signal: Vehicle.Cabin.SteeringWheel.IsHeatingOn }
  pet_guard: { description: Keep a dog or other pet safe while parked 宠物, signal: Vehicle.Cabin.AirPurifier.IsOn }
  puddle_lamp: { description: Project a logo on the ground 迎宾灯, signal: Vehicle.Cabin.Light.IsDomeOn }
  sentry: { description: Watch for thieves 哨兵 防盗, signal: Vehicle.Cabin.WirelessCharger.IsOn }
  treble: { description: How crisp the treble sounds 高音, signal: Vehicle.Cabin.Infotainment.Navigation.Volume, step: 10 }
  neck_warmer:
    description: Blow warm air from the headrest like a scarf 颈部 围巾
    signal: Vehicle.Cabin.Seat.{row}.{side}.Massage
    default_zone: own
    levels: [33, 67, 100]
  running_boards: { description: Extend the running boards to step on 电动 踏板, signal: Vehicle.Cabin.Fragrance.IsOn }
  noise_cancelling: { description: Cancel the hum of the road 主动 降噪, signal: Vehicle.Cabin.AirPurifier.IsOn }
  camping: { description: Keep the cabin habitable for camping overnight 露营, signal: Vehicle.Cabin.WirelessCharger.IsOn }
  subwoofer: { description: How hard the subwoofer thumps 低音炮, signal: Vehicle.Cabin.Infotainment.Navigation.Volume, step: 10 }
services:
  share_eta: { description: Share the arrival time with the family 行程 分享, service: media, remote: pause_media, is_revocable: true }
  extend_meter:
    description: Top up the parking meter by some minutes 续费 停车费
    service: media
    remote: pause_media
    is_revocable: true
    parameters: { minutes: { range: [1, 240] } }
  pay_toll:
    description: Pay a toll of some dollars 过路费
    service: media
    remote: pause_media
    is_revocable: true
    parameters: { dollars: { range: [1, 500] } }
  horoscope:
    description: Today's horoscope 星座 运势
    service: media
    remote: pause_media
    is_revocable: true
    parameters: { sign: { values: [leo, virgo, libra], optional: true } }
  report_pothole: { description: Report a pothole to the council 坑洼, service: media, remote: pause_media, is_revocable: true }
