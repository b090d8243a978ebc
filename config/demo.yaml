# What `cabind demo` suggests typing, in an order that makes sense.
suggestions:
  - open the sunroof halfway and turn on my seat heating
  - undo that
  - 除了主驾，其他车窗都打开
  - 我有点冷
  - '{"car": {"Vehicle.Speed": 100}}'
  - open my window
  - find a coffee shop
