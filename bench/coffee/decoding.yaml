# An order is long and its menu is closed, so guidance may stray further from the free transcript than for a car command.
search: { texts: 6, readings: 24, width: 10 }
languages:
  en:
    prompts:
      - " Brew a twelve ounce dark roast triple shot iced mocha with a bit of soy milk and sweetener."
      - ""
    margin: { base: 6, per_surprise: 1, most: 14 }
    most_respelling: 0.4
