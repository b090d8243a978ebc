flows:
  find_place:
    description: Lists places, and goes to the one that is chosen
    slots: [query, sort, place]
    subject: query
    joins: [navigate, book_table]
    reopens: true
    start: what
    states:
      what: { ask: query, say: ask_place, next: { answered: search } }
      search:
        search: find_places
        args: &near_the_car
          query: $query
          sort: $sort
          lang: $lang
          latitude: $Vehicle.CurrentLocation.Latitude
          longitude: $Vehicle.CurrentLocation.Longitude
        into: place
        next: { none: not_found, one: choose, many: choose, known: go }
      not_found: { retry: query, say: place_not_found, next: { again: what } }
      choose: { choose: place, next: { chosen: go } }
      go: &go
        call: navigate
        args: { name: $place.name, id: $place.id, latitude: $place.pin_latitude, longitude: $place.pin_longitude }
        next: { done: end }

  navigate:
    description: Starts guidance to a place
    slots: [query, sort, place]
    subject: query
    replaces: [find_place]
    reopens: true
    start: place
    states:
      place: { flow: destination, unless: place, next: { done: go } }
      go: *go

  destination:
    description: Settles on one place to go to
    slots: [query, sort, place]
    start: where
    states:
      where: { ask: query, say: ask_destination, next: { answered: search } }
      search:
        { search: find_places, args: *near_the_car, into: place, next: { none: not_found, one: end, many: choose } }
      not_found: { retry: query, say: place_not_found, next: { again: where } }
      choose: { choose: place, first_if: sort, next: { chosen: end } }

  book_table:
    description: Books a table, after reading the booking back
    slots: [query, sort, place, people, time, date, name]
    subject: query
    defaults: { query: restaurant }
    recall: bookable
    replaces: [find_place]
    start: people
    states:
      people: { ask: people, say: ask_people, next: { answered: time } }
      time: { ask: time, say: ask_time, next: { answered: place } }
      place: { flow: restaurant, unless: place, next: { done: book } }
      book:
        call: book_table
        args: { place: $place.name, id: $place.id, people: $people, date: $date, time: $time, name: $name }
        next: { done: end }

  restaurant:
    description: Settles on one restaurant that takes bookings
    slots: [query, sort, place]
    start: which
    states:
      which: { ask: query, say: ask_restaurant, next: { answered: search } }
      search:
        search: find_places
        args: { <<: *near_the_car, only: bookable }
        into: place
        next: { none: not_found, one: end, many: choose }
      not_found: { retry: query, say: place_not_found, next: { again: which } }
      choose: { choose: place, first_if: sort, next: { chosen: end } }
