# What the state tracker knows beside a schema. docs/tracker.md describes each key.
tracker:
  limits:
    steps: 6
    slots_per_step: 8
    value_words: 8
    turn_words: 60 # of one side of an exchange; the rest is not read
    history_turns: 3 # that `history` returns, when no prior says which matter
    remembered_turns: 12 # that the prior looks back over

  prior:
    enabled: true
    sure: 0.7 # a choice with this share of the two likeliest is taken without asking the model
    model_weight: 0.5 # of the model's log-probability, against 1 for the prior's

  # What a free slot holds, by the first rule that its name and description match. Otherwise it holds a name.
  kinds:
    - { kind: time, slot: "time\\b|leaveat|arriveby|时间" }
    - { kind: date, slot: "\\bdate\\b|day$|日期" }
    - { kind: amount, slot: "\\b(amount|price|fare|fee|cost|balance|rent|rating|phone|temperature|humidity|wind|precipitation|duration)\\b" }
    - { kind: count, slot: "number|length|\\bcount\\b|size|people|quantity|人数|数量" }
    - { kind: count, description: "^(the )?number of|^how many" }
    - { kind: address, description: "address|taxi|\\bcab\\b" }
    - { kind: city, description: "\\b(city|town)\\b" }
    - { kind: address, slot: "address|venue|station|airport|(event|pickup) location" }
    - { kind: city, slot: "\\bcity|location|area|where|origin|destination|departure" }
    - { kind: category, slot: "genre|cuisine|food|category|type|department" }
    - { kind: person, slot: "artist|direct|contact|recipient|receiver|actor|author" }
    - { kind: person, description: "actor|acting|director" }

  # Words of these forms are candidates for a slot of that kind, though the prior did not notice them.
  forms:
    count: "^(\\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[一二两三四五六七八九十\\d]+(个人|个|位|人|份|张))$"
    time: "^(早上|上午|中午|下午|晚上)?[一二两三四五六七八九十\\d]+点(半|一刻|[一二三四五六七八九十\\d]+分)?$"
    date: "^([今明后]天|(下个?)?(周|星期)[一二三四五六日天]|([一二三四五六七八九十\\d]+月)?[一二三四五六七八九十\\d]+[号日])$"

  # A value that follows these words is refused.
  exclusion: "(\\b(not|nothing|(anything|anywhere) but|except|rather than|instead of|other than) ((a|an|the|too|very|in the) )?|不要|不想吃|不想去|除了)$"

  # In the car, a value is dropped if what follows it is another `unit`, and a count if the answer `adds` people and gives no `total`.
  doubts:
    unit: "^[ -]?((years?|months?|weeks?|days?|hours?|minutes?|mins?|seconds?|miles?|kilomet\\w+|stars?|dollars?|percent|degrees?|more|kids?|child\\w*|friends?|adults?)\\b|个?(岁|年|月|小时|分钟|秒|公里|星|块|孩子|小孩|朋友|大人))"
    adds: "\\b(me and|and me|myself and|and myself|plus|besides)\\b|我[和跟带]"
    total: "\\b(total|altogether|all told|in all|makes)\\b|一共|总共"

  # The two ends of a trip or a stay, by a slot's name.
  roles:
    end: "^to\\b|destination|arriv|return|\\bend\\b|check out|dropoff|inbound|recipient"
    start: "^from\\b|origin|depart|leav|start|check in|pickup|outbound"

  # A slot whose name matches takes only values that match.
  types:
    - { slot: "time\\b|leaveat|arriveby", value: "^(?=.*(\\d|[ap]m|noon|midnight|clock|past|quarter|morning|evening|afternoon|night))(\\s*(\\d{1,4}([:.][0-5]\\d)?(?!\\d)|[ap]\\.?m\\.?|in the|o\\W?clock|noon|midnight|half|quarter|past|to|morning|evening|afternoon|night|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve))+$" }
    - { slot: "\\bdate\\b", value: "^(?=.*(\\d(st|nd|rd|th)|day|tomorrow|\\w{3} \\d))(\\s*(\\d+(?!\\d)(st|nd|rd|th)?|the|of|this|next|later|week|month|after|tomorrow|\\b\\w*day\\b|january|february|march|april|may|june|july|august|september|october|november|december))+$" }
    - { slot: "food|name|city|location|destination|departure|origin", value: "^(?!.*\\d(:\\d| ?[ap]m\\b))" }

  # No free value begins or ends with one of these.
  edge_words: >-
    a an and or but of to in on at by for from with as is are was be it its that there i me my you your we us our can could would will
    please thanks thank yes no not do does have has had like need want what which how about if so also just any some called named
    looking find book am i'm i'd that's it's okay ok sure get

  # A value may begin with one of these, but not end with it.
  articles: [the]
  negations: ["no", not, dont, doesnt, without, never, wont, isnt, non, neither, nor, nope, cant, arent, didnt]

  # Words of a schema that tell no slot from another.
  cue_stops: >-
    the whether boolean flag indicating allowed available number num name type user given where when who service offers serves good add take place options

  # Other words for a listed value.
  synonyms:
    "0": [zero]
    "1": [one, just me, myself, only me, for me, single, alone, a ticket, a seat, a room]
    "2": [two, couple, both, pair, my wife, my husband]
    "3": [three]
    "4": [four]
    "5": [five]
    "6": [six]
    "7": [seven]
    "8": [eight]
    "9": [nine]
    "10": [ten]
    centre: [center, central, downtown, middle]
    moderate: [mid, average, reasonabl, affordable, economical, intermediate, not very costly]
    cheap: [inexpensive, budget, low cost, affordable]
    inexpensive: [cheap, budget, low cost]
    expensive: [upscale, high end, pricey, fine dining]
    pricey: [expensive, upscale, costly]
    guesthouse: [guest house]
    theatre: [theater]
    swimmingpool: [pool]
    nightclub: [club, nightlife]
    multiple sports: [sports]
    theater: [theatre, play, drama, stage, broadway]
    music: [concert, musical]
    sports: [game, match]
    compact: [small]
    standard: [medium, intermediate, midsize]
    full-size: [large, big]
    tv: [television, display]
    rent: [lease]
    buy: [purchase, buying, sale]
    direct: [nonstop]
    pool: [shared, share]

  # A slot with these values is a yes-or-no question. It is raised by a word of its name or description.
  truths: ["yes", "no", "true", "false", free]

  # Other words for a word of a slot's or a service's name, without its plural's s; or for a role and a kind.
  cues:
    internet: [wifi]
    wifi: [internet]
    parking: [park]
    bookpeople: [people, person, guest, ticket, seat, party, us, many]
    bookstay: [night, days, long]
    bookday: [day, starting]
    booktime: [time]
    leaveat: [leave, leaving, depart, after, pick]
    arriveby: [arrive, arriving, arrival, by]
    pricerange: [price, budget, cost]
    area: [town, location, part, side]
    food: [cuisine]
    start city: [from, leave, leaving, depart]
    end city: [to, going, heading, arrive, arriving]
    start address: [from, leave, pick]
    end address: [to, going, drop]
    start date: [from, start, begin, check in, checking in, pick]
    end date: [until, till, through, return, back, end, check out, checking out, drop]
    date: [day, when]
    city: [where, area, location]
    passenger: [people, ticket, seat, person]
    traveler: [people, ticket, seat, person]
    adult: [people, person]
    seat: [people, ticket, person]
    ticket: [people, seat, person]
    party: [people, person]
    people: [person, us, many]
    bed: [bedroom]
    bath: [bathroom]
    kid: [child, children, family]
    pet: [dog, cat, animal]
    alcohol: [liquor, drink, bar, wine, beer]
    laundry: [wash, washer, clothes]
    luggage: [bag, bags, baggage]
    insurance: [insure]
    protection: [protect, insure, insurance]
    outdoor: [outside, patio]
    vegetarian: [veggie, vegan]
    smoking: [smoke]
    private: [public]
    subtitle: [subs, caption]
    shared: [share, sharing]
    furnished: [furniture, unfurnished]
    refundable: [refund, nonrefundable]
    entry: [entrance, fee, admission]
    ride: [cab, taxi]
    hotel: [guesthouse, room, stay]
    movie: [film, watch]
    media: [movie, film, watch]
    music: [song, listen]
    restaurant: [eat, food, table, dine]
    flight: [fly, plane]
    home: [apartment, house]
    buse: [bus]
    car: [rent, vehicle]
    event: [concert, game, match]
    weather: [forecast, temperature, rain]
    travel: [attraction, visit, sight]
    attraction: [museum, college, entertainment, visit]
    payment: [pay, money, transfer]
    rider: [people, person]

  # These make any slot `dontcare`.
  indifference: [matter, care, preference, any, anything, anywhere, either, whatever, picky, particular, surprise me, not really, open to, in mind, specific, important]

  # For a model that has no adapter.
  instructions: |
    You track what a user wants in a conversation. Answer with one call a line:
    > classify INTENT   Sets what the user is now trying to do, and returns its slots.
    > resolve SLOT VALUE, SLOT VALUE.   Gives the values that the user has just stated or accepted. End with ; to make another call.
    > history   Returns the earlier turns.
    > done   Nothing is left to record.
    Classify before you resolve. Never give a value that nobody said. After each call, = gives its result or an error to correct.
