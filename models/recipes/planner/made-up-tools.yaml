# Tools that no car here has, so that the model learns to use one from its description. They borrow real signals and services.
functions:
  fridge: { description: Chill drinks in the fridge 冰箱, signal: Vehicle.Cabin.WirelessCharger.IsOn }
  humidifier: { description: Add moisture 加湿器, signal: Vehicle.Cabin.AirPurifier.IsOn }
  star_roof: { description: Twinkling stars 星空顶, signal: Vehicle.Cabin.Light.IsDomeOn }
  dashcam: { description: Record video with the dashcam 行车记录仪, signal: Vehicle.Cabin.Fragrance.IsOn }
  karaoke: { description: Singing along with karaoke 卡拉 唱歌, signal: Vehicle.Cabin.Fragrance.IsOn }
  valet: { description: Lockout for a parking attendant 代客, signal: Vehicle.Cabin.AirPurifier.IsOn }
  bottle_chiller: { description: Keep a bottle of juice icy 冰镇, signal: Vehicle.Cabin.WirelessCharger.IsOn }
  inverter: { description: The mains socket 逆变器 插座, signal: Vehicle.Cabin.Light.IsDomeOn }
  bass: { description: How much bass booms 低音, signal: Vehicle.Cabin.Infotainment.Navigation.Volume, step: 10 }
  lumbar:
    description: Firmness of the lumbar support 腰托
    signal: Vehicle.Cabin.Seat.{row}.{side}.Massage
    default_zone: own
    levels: [33, 67, 100]
services:
  start_timer:
    { description: A countdown timer 倒计时, service: media, remote: pause_media, is_revocable: true, parameters: { minutes: { range: [1, 600] } } }
  read_news:
    description: News headlines 新闻
    service: media
    remote: pause_media
    is_revocable: true
    parameters: { topic: { values: [football, business, politics], optional: true } }
  take_photo: { description: Take a photo or selfie 拍照 照片, service: media, remote: pause_media, is_revocable: true }
  leave_tip:
    { description: Leave a tip of some euros or coins 小费, service: media, remote: pause_media, is_revocable: true, parameters: { euros: { range: [1, 99] } } }
  log_trip: { description: Log the trip's mileage 里程, service: media, remote: pause_media, is_revocable: true }
  call_tow: { description: Roadside rescue by a tow truck 拖车, service: media, remote: pause_media, is_revocable: true }
  riddle: { description: A riddle or a limerick 谜语, service: media, remote: pause_media, is_revocable: true }
