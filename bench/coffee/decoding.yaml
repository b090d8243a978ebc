# An order is long and its menu is closed, so guidance may stray further from the free transcript than for a car command.
search: { texts: 12, readings: 48, width: 16 }
languages:
  en:
    # Whisper leans towards whatever a prompt holds, so the first holds every word of the menu.
    prompts:
      - " Brew a small light roast single shot americano with some skim milk.
        Can I get an eight ounce medium roast double shot cappuccino with lots of brown sugar and a lot of cream?
        Make me a dark roast triple shot twelve ounce iced mocha with a bit of sweetener and soy milk.
        May I have a sixteen ounce house coffee with whole milk? Get me a twenty ounce espresso. I want a latte.
        I'd like a large drip coffee with a little bit of almond milk."
      - " Give me a medium iced coffee with sugar. Can I have a latte? Brew a mocha."
    # Most of the allowance comes with length, so that a short command for the car gets little of it.
    margin: { base: 0, per_surprise: 1, per_word: 1.5, most: 18 }
    sure_within: 0
    most_respelling: 0.4
