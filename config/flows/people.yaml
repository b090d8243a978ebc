flows:
  call:
    description: Calls a contact or a number, after reading it back
    slots: [to, contact]
    subject: to
    start: who
    states:
      who: { ask: to, say: ask_callee, next: { answered: search } }
      search: &contacts
        search: find_contacts
        args: { query: $to, lang: $lang }
        into: contact
        quiet: true
        next: { none: not_found, one: dial, many: choose }
      not_found: { retry: to, say: contact_not_found, next: { again: who } }
      choose: { choose: contact, next: { chosen: dial } }
      dial: { call: place_call, args: { to: $contact.name, number: $contact.number }, next: { done: end } }

  message:
    description: Sends a text message, after reading it back
    slots: [to, contact, text]
    subject: text
    start: who
    states:
      # A name that came with the request is passed on as it was said if no contact has it. An answer must be a contact.
      who: { ask: to, say: ask_recipient, next: { answered: search, known: match } }
      search: { <<: *contacts, next: { none: not_found, one: text, many: choose } }
      match: { <<: *contacts, next: { none: text, one: text, many: choose } }
      not_found: { retry: to, say: contact_not_found, next: { again: who } }
      choose: { choose: contact, next: { chosen: text } }
      text: { ask: text, say: ask_text, next: { answered: send } }
      send:
        call: send_message
        args: { to: [$contact.name, $to], number: $contact.number, text: $text }
        next: { done: end }
