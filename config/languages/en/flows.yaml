# How the dialogue and the flows are worded in English. A part in [brackets] is left out if it lacks a fact.
replies:
  not_understood: Sorry, I didn't understand that. Could you say it again?
  still_not_understood: Sorry, I can't help with that.
  too_many: That's too many things at once. Please say a few at a time.
  unable: "I can't do “{clause}” in this car."
  unread: "I didn't understand “{clause}”."
  no_request: I heard no request in that, so I changed nothing.
  unsure: "Did you want me to {do}?"
  offer: "Shall I {do}?"
  repeat: "{text}"
  nothing_to_confirm: There's nothing to confirm.
  nothing_to_repeat: I haven't said anything yet.
  nothing_to_refer: I'm not sure what you mean. Please say it with its name.
  nothing_to_choose: There's no list to choose from.
  cancelled: Okay, I'll leave it.
  too_late: That is already under way.
  lapsed: That question has expired. Please say the command again.
  lapsed_flow: That question has expired. Say “continue” to hear it again.
  paused: Your earlier request is on hold. Say “continue” to go back to it.
  interrupted: I was restarted during your last request, and can't tell whether it went through. I won't repeat it.
  noted: "Okay[, for {people}][, {date:date}][, {time:time}][, {query}][, {name}][, {to}]."
  try_again: Sorry, I didn't get that.
  gave_up: Sorry, I'm not getting it. Let's leave that for now.
  count_out_of_range: "That has to be from {min} to {max}."
  no_such_date: That isn't a date I can use.
  no_such_time: There's no such time.
  no_such_option: "That isn't one of the {count} I found."
  no_more_options: There are no more.
  not_known: I don't know that.

  undone: "Undone: {done}."
  nothing_to_undo: There's nothing to undo.
  changed_since: "{thing} {is} no longer as I set it, so I left it alone."
  cannot_undo: "{thing} can't be taken back."
  undo_unknown: I can't read the car's state, so I can't undo that now.

  service_unconfirmed: "I asked to {do}, but got no answer, so I can't confirm it. I won't try again by myself."
  service_not_found: "I couldn't {do}: it wasn't found."
  demonstration: (Demonstration only.)

  ask_place: What are you looking for?
  ask_destination: Where do you want to go?
  ask_restaurant: Which restaurant?
  place_not_found: "I couldn't find “{query}”."
  found_place: "I found {count} places."
  option_place: "{number}: {item_name}[, {item_distance_km} km][, rated {item_rating}]."
  choose_place: Which one?
  offer_place: "I found {item_name}[, {item_distance_km} km away][, rated {item_rating}]. Do you want to go there?"
  describe_menu: "{item_name} serves {item_menu}."
  describe_rating: "{item_name} is rated {item_rating}."
  describe_distance_km: "{item_name} is {item_distance_km} km away."
  ask_people: For how many people?
  ask_time: At what time?
  ask_callee: Who do you want to call?
  ask_recipient: Who is the message for?
  ask_text: What should the message say?
  contact_not_found: "I couldn't find “{to}” in your contacts."
  found_contact: "I found {count} contacts."
  option_contact: "{number}: {item_name}."
  choose_contact: Which one?
  offer_contact: "Do you mean {item_name}?"
  ask_which: "Which {noun}?"

styles:
  search: { other: { do: "search for “{query}”", done: "searched for “{query}”" } }
  navigate: { other: { do: "navigate to {name}", done: "started navigation to {name}" } }
  stop_navigation: { other: { do: stop the navigation, done: stopped the navigation } }
  resume_navigation: { other: { do: resume the navigation, done: resumed the navigation } }
  booking:
    other:
      do: "book a table for {people} at {place} on {date:date} at {time:time}[ under the name {name}]"
      done: "booked a table for {people} at {place} on {date:date} at {time:time}"
  message: { other: { do: "send “{text}” to {to}", done: "put your message to {to} in the outbox" } }
  call: { other: { do: "call {to}", done: "placed the call to {to}" } }
  end_call: { other: { do: hang up, done: ended the call } }
  play: { other: { do: "play music[ for “{title}”]", done: "now playing[ “{result_name}”][ by {result_artist}]" } }
  pause: { other: { do: pause the music, done: paused the music } }
  skip: { other: { do: change the track, done: "changed the track[ to “{result_name}”]" } }

things:
  find_places: { name: search, style: search }
  find_contacts: { name: search, style: search }
  navigate: { name: navigation, style: navigate }
  stop_navigation: { name: navigation, style: stop_navigation }
  resume_navigation: { name: navigation, style: resume_navigation }
  book_table: { name: booking, style: booking }
  send_message: { name: message, style: message }
  place_call: { name: call, style: call }
  end_call: { name: call, style: end_call }
  play_media: { name: music, style: play }
  pause_media: { name: music, style: pause }
  next_track: { name: track, style: skip }
  previous_track: { name: track, style: skip }
