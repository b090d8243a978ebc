# DEMONSTRATION DATA. The town, its people and its music are made up, and the numbers are reserved for fiction.
version: 1

centre: [30.5, 120.5] # where the simulated car starts

# Words of a search that need match nothing.
fillers:
  [
    a,
    an,
    the,
    my,
    our,
    some,
    any,
    place,
    spot,
    shop,
    store,
    house,
    food,
    cuisine,
    local,
    please,
    to,
    by,
    from,
    of,
    s,
    with,
    song,
    track,
    music,
    album,
    called,
    something,
    mobile,
    cell,
    phone,
    friend,
    的,
    我,
    们,
    店,
    馆,
    馆子,
    地方,
    一家,
    一个,
    个,
    点,
    家,
    歌,
    歌曲,
    音乐,
    唱,
    首,
    专辑,
    手机,
    电话,
    吧,
    菜,
    那家,
    那个,
  ]

# A tag that is listed here stands for all of these words. Any other tag stands for itself.
tags:
  coffee: [coffee, cafe, coffeehouse, get coffee, cup of coffee, 咖啡, 咖啡厅, 咖啡屋, 喝咖啡]
  restaurant:
    [
      restaurant,
      food,
      eat,
      eatery,
      diner,
      dinner,
      lunch,
      meal,
      餐厅,
      餐馆,
      饭店,
      饭馆,
      吃饭,
      美食,
      好吃,
      吃的,
      吃东西,
      晚饭,
      午饭,
    ]
  fuel:
    [
      fuel,
      gas,
      petrol,
      diesel,
      gas station,
      petrol station,
      fuel station,
      filling station,
      service station,
      加油,
      加油站,
      油站,
    ]
  charging: [charger, charging, charging station, ev, 充电, 充电站, 充电桩]
  parking:
    [parking, park the car, parking lot, car park, parking garage, parking space, 停车, 停车场, 停车位, 车位, 车库]
  sichuan: [sichuan, szechuan, spicy, chinese, 川菜, 四川, 辣, 中餐]
  italian: [italian, pizzeria, western, 意大利, 意餐, 西餐, 西餐厅]
  hotel: [hotel, motel, stay, 酒店, 宾馆, 旅馆]
  toilet: [toilet, restroom, bathroom, rest area, rest stop, 厕所, 卫生间, 洗手间, 服务区]

places:
  - {
      name: { en: Heron Coffee, zh: 白鹭咖啡 },
      at: [30.503, 120.502],
      rating: 4.3,
      price: 2,
      tags: [coffee],
      menu: { en: "latte, espresso, croissant", zh: 拿铁、浓缩咖啡、牛角包 },
    }
  - {
      name: { en: Millstone Roasters, zh: 石磨咖啡 },
      at: [30.494, 120.507],
      rating: 4.8,
      price: 3,
      tags: [coffee],
      menu: { en: "cappuccino, latte, cheesecake", zh: 卡布奇诺、拿铁、芝士蛋糕 },
    }
  - {
      name: { en: Paper Boat Cafe, zh: 纸船咖啡馆 },
      at: [30.511, 120.491],
      rating: 4.1,
      price: 1,
      tags: [coffee],
      menu: { en: "americano, milk tea, sandwich", zh: 美式、奶茶、三明治 },
    }
  - {
      name: { en: Night Owl Espresso, zh: 夜猫咖啡 },
      at: [30.482, 120.484],
      rating: 4.5,
      price: 2,
      tags: [coffee],
      menu: { en: "espresso, mocha, tea", zh: 浓缩咖啡、摩卡、茶 },
    }

  - {
      name: { en: Red Pepper Kitchen, zh: 红椒小厨 },
      at: [30.504, 120.496],
      rating: 4.2,
      price: 2,
      bookable: true,
      tags: [restaurant, sichuan],
      menu: { en: "mapo tofu, kung pao chicken, noodles", zh: 麻婆豆腐、宫保鸡丁、担担面 },
    }
  - {
      name: { en: Trattoria Luna, zh: 月亮意餐厅 },
      at: [30.495, 120.494],
      rating: 4.6,
      price: 3,
      bookable: true,
      tags: [restaurant, italian],
      menu: { en: "pizza, pasta, tiramisu", zh: 披萨、意面、提拉米苏 },
    }
  - {
      name: { en: Bamboo Garden, zh: 竹园川菜馆 },
      at: [30.509, 120.506],
      rating: 4.7,
      price: 3,
      bookable: true,
      tags: [restaurant, sichuan],
      menu: { en: "boiled fish, twice-cooked pork, hot pot", zh: 水煮鱼、回锅肉、火锅 },
    }
  - {
      name: { en: Copper Pot, zh: 铜锅居 },
      at: [30.489, 120.509],
      rating: 4.4,
      price: 2,
      bookable: true,
      tags: [restaurant, chinese, hotpot, 中餐],
      menu: { en: "hot pot, dumplings, barbecue", zh: 火锅、饺子、烧烤 },
    }
  - {
      name: { en: Sushi Tide, zh: 潮汐寿司 },
      at: [30.515, 120.51],
      rating: 4.5,
      price: 4,
      bookable: true,
      tags: [restaurant, japanese, seafood, 日料, 日本, 料理, 海鲜],
      menu: { en: "sushi, ramen, tempura", zh: 寿司、拉面、天妇罗 },
    }
  - {
      name: { en: Oak Grill, zh: 橡木烤肉 },
      at: [30.484, 120.492],
      rating: 4.0,
      price: 3,
      bookable: true,
      tags: [restaurant, steakhouse, american, western, 西餐, 西餐厅],
      menu: { en: "steak, burger, salad", zh: 牛排、汉堡、沙拉 },
    }
  - {
      name: { en: Corner Noodles, zh: 街角面馆 },
      at: [30.52, 120.497],
      rating: 3.9,
      price: 1,
      tags: [restaurant, chinese, fast, breakfast, 快餐, 早餐, 面],
      menu: { en: "noodles, wontons", zh: 面条、馄饨 },
    }

  - {
      name: { en: Ring Road Fuel, zh: 环城路加油站 },
      at: [30.507, 120.489],
      rating: 4.0,
      price: 2,
      tags: [fuel, toilet],
    }
  - {
      name: { en: East Bridge Fuel, zh: 东桥加油站 },
      at: [30.498, 120.521],
      rating: 4.4,
      price: 1,
      tags: [fuel, charging],
    }
  - {
      name: { en: Highway Services, zh: 高速口加油站 },
      at: [30.53, 120.52],
      rating: 3.8,
      price: 3,
      tags: [fuel, charging, toilet],
    }
  - {
      name: { en: Market Square Parking, zh: 集市广场停车场 },
      at: [30.501, 120.503],
      rating: 3.9,
      price: 3,
      tags: [parking],
    }
  - { name: { en: Riverside Parking, zh: 滨河停车场 }, at: [30.493, 120.499], rating: 4.2, price: 1, tags: [parking] }
  - {
      name: { en: North Gate Garage, zh: 北门停车楼 },
      at: [30.513, 120.501],
      rating: 4.5,
      price: 2,
      tags: [parking, charging],
    }

  - { name: { en: Home, zh: 家 }, at: [30.47, 120.47], tags: [my place, my house, 家里, 回家] }
  - { name: { en: Work, zh: 公司 }, at: [30.53, 120.54], tags: [office, 单位, 上班, 办公室] }
  - { name: { en: Willow Bay Airport, zh: 柳湾机场 }, at: [30.62, 120.41], tags: [飞机场] }
  - {
      name: { en: Willow Bay Railway Station, zh: 柳湾火车站 },
      at: [30.52, 120.47],
      tags: [train station, 高铁站, 动车站],
    }
  - { name: { en: Willow Bay Hospital, zh: 柳湾人民医院 }, at: [30.49, 120.53], tags: [doctor, emergency room] }
  - {
      name: { en: Town Square, zh: 人民广场 },
      at: [30.502, 120.504],
      tags: [downtown, town centre, town center, city centre, city center, 市中心],
    }
  - { name: { en: Lakeside Park, zh: 湖滨公园 }, at: [30.478, 120.512], rating: 4.7, tags: [lake, beach] }
  - {
      name: { en: Harbour Mall, zh: 港湾商场 },
      at: [30.512, 120.525],
      rating: 4.2,
      tags: [shopping, shopping centre, shopping center, cinema, 购物中心, 电影院],
    }
  - {
      name: { en: Green Basket Supermarket, zh: 绿篮超市 },
      at: [30.497, 120.486],
      rating: 4.1,
      tags: [grocery, groceries, convenience, 便利店],
    }
  - { name: { en: Canal Pharmacy, zh: 运河药店 }, at: [30.505, 120.511], rating: 4.3, tags: [drugstore, chemist, 药房] }
  - { name: { en: Lantern Hotel, zh: 灯笼酒店 }, at: [30.508, 120.483], rating: 4.4, price: 3, tags: [hotel] }
  - { name: { en: Willow Bay Library, zh: 柳湾图书馆 }, at: [30.496, 120.514], rating: 4.6, tags: [museum, 博物馆] }
  - { name: { en: Willow Bay School, zh: 柳湾学校 }, at: [30.486, 120.503] }
  - { name: { en: Harbour Bank, zh: 港湾银行 }, at: [30.5, 120.508], tags: [atm, 取款机] }

contacts:
  - { name: { en: Mom, zh: 妈妈 }, number: "2025550101", tags: [mum, mother, mommy, mama, 妈, 老妈, 母亲] }
  - { name: { en: Dad, zh: 爸爸 }, number: "2025550102", tags: [father, daddy, papa, 爸, 老爸, 父亲] }
  - { name: { en: Ann, zh: 小安 }, number: "2025550103", tags: [anne, anna, wife, 老婆, 媳妇, 妻子, 太太] }
  - { name: { en: Bob, zh: 小博 }, number: "2025550104", tags: [husband, 老公, 丈夫] }
  - { name: { en: Alice, zh: 小红 }, number: "2025550105", tags: [sister, 姐姐, 妹妹] }
  - { name: { en: John, zh: 小明 }, number: "2025550106", tags: [brother, 哥哥, 弟弟] }
  - { name: { en: Sam Reed, zh: 王伟 }, number: "2025550107", tags: [boss, 老板, 小王, 老王] }
  - { name: { en: Sam Porter, zh: 王芳 }, number: "2025550108", tags: [小王] }
  - { name: { en: Li Ming, zh: 李明 }, number: "2025550109", tags: [小李, 老李] }
  - { name: { en: Zhang San, zh: 张三 }, number: "2025550110", tags: [小张, 老张] }
  - { name: { en: Li Si, zh: 李四 }, number: "2025550111" }
  - { name: { en: Work, zh: 公司 }, number: "2025550112", tags: [office, 办公室] }
  - { name: { en: Home, zh: 家里 }, number: "2025550113" }

playlist:
  - {
      name: { en: Morning Road, zh: 清晨的路 },
      artist: { en: The Willow Band, zh: 柳湾乐队 },
      tags: [pop, favourite, favorite, playlist, happy, 流行, 喜欢, 收藏, 歌单],
    }
  - {
      name: { en: Blue Lantern, zh: 蓝灯笼 },
      artist: { en: Canal Trio, zh: 运河三重奏 },
      tags: [jazz, blues, relaxing, 爵士, 爵士乐, 放松],
    }
  - {
      name: { en: Overpass, zh: 立交桥 },
      artist: { en: Iron Herons, zh: 铁鹭乐队 },
      tags: [rock, rock and roll, upbeat, 摇滚, 摇滚乐],
    }
  - {
      name: { en: Rain on the Lake, zh: 湖上的雨 },
      artist: { en: Lakeside Quartet, zh: 湖滨四重奏 },
      tags: [classical, piano, calm, soft, 古典, 钢琴, 钢琴曲, 轻音乐, 纯音乐, 轻松],
    }
  - {
      name: { en: Little Duck, zh: 小鸭子 },
      artist: { en: Willow Bay School Choir, zh: 柳湾童声合唱团 },
      tags: [children, kids, 儿歌],
    }
  - {
      name: { en: Long Way Home, zh: 回家的长路 },
      artist: { en: The Willow Band, zh: 柳湾乐队 },
      tags: [pop, folk, country, 流行, 民谣],
    }
