languages:
  en:
    prompts:
      - " Brew a twelve ounce dark roast triple shot iced mocha with a bit of soy milk and sweetener."
      - ""
