rules:
  order_verb: (brew|pour) [me]|(can|may|could) i (get|have)|i want|(get|give|make) me|i'd like|i would like
  cup: "[{size}] <roast_and_shots>|{roast} [{size}] [{numberOfShots}]|{numberOfShots} [{size}] [{roast}]|<roast_and_shots> {size}"
  roast_and_shots: "[{roast}] [{numberOfShots}]|{numberOfShots} {roast}"
  extras: with ({milkAmount} [and {sugarAmount}]|{sugarAmount} [and {milkAmount}])

sentences:
  command:
    - say: <order_verb> (a|an) <cup> {coffeeDrink} [<extras>] {tool=orderDrink}
      example: can I get a large dark roast latte with some soy milk

things:
  orderDrink: { name: drink, style: order }
styles:
  order: { other: { do: "order your {coffeeDrink}", done: "ordered your {coffeeDrink}" } }

lists:
  size:
    small: small
    medium: medium
    large: large
    eight ounce: (eight|8) (ounce|oz)
    twelve ounce: (twelve|12) (ounce|oz)
    sixteen ounce: (sixteen|16) (ounce|oz)
    twenty ounce: (twenty|20) (ounce|oz)
  roast:
    light roast: light roast
    medium roast: medium roast
    dark roast: dark roast
  numberOfShots:
    single shot: single shot
    double shot: double shot
    triple shot: triple shot
  coffeeDrink:
    americano: americano
    cappuccino: cappuccino
    espresso: espresso
    latte: latte
    mocha: mocha
    iced mocha: iced mocha
    coffee: coffee
    drip coffee: drip coffee
    house coffee: house coffee
    iced coffee: iced coffee
  milkAmount:
    milk: milk
    a little bit of milk: a little bit of milk
    a bit of milk: a bit of milk
    some milk: some milk
    a lot of milk: a lot of milk
    lots of milk: lots of milk
    skim milk: skim milk
    a little bit of skim milk: a little bit of skim milk
    a bit of skim milk: a bit of skim milk
    some skim milk: some skim milk
    a lot of skim milk: a lot of skim milk
    lots of skim milk: lots of skim milk
    whole milk: whole milk
    a little bit of whole milk: a little bit of whole milk
    a bit of whole milk: a bit of whole milk
    some whole milk: some whole milk
    a lot of whole milk: a lot of whole milk
    lots of whole milk: lots of whole milk
    soy milk: soy milk
    a little bit of soy milk: a little bit of soy milk
    a bit of soy milk: a bit of soy milk
    some soy milk: some soy milk
    a lot of soy milk: a lot of soy milk
    lots of soy milk: lots of soy milk
    almond milk: almond milk
    a little bit of almond milk: a little bit of almond milk
    a bit of almond milk: a bit of almond milk
    some almond milk: some almond milk
    a lot of almond milk: a lot of almond milk
    lots of almond milk: lots of almond milk
    cream: cream
    a little bit of cream: a little bit of cream
    a bit of cream: a bit of cream
    some cream: some cream
    a lot of cream: a lot of cream
    lots of cream: lots of cream
  sugarAmount:
    sugar: sugar
    a little bit of sugar: a little bit of sugar
    a bit of sugar: a bit of sugar
    some sugar: some sugar
    a lot of sugar: a lot of sugar
    lots of sugar: lots of sugar
    brown sugar: brown sugar
    a little bit of brown sugar: a little bit of brown sugar
    a bit of brown sugar: a bit of brown sugar
    some brown sugar: some brown sugar
    a lot of brown sugar: a lot of brown sugar
    lots of brown sugar: lots of brown sugar
    sweetener: sweetener
    a little bit of sweetener: a little bit of sweetener
    a bit of sweetener: a bit of sweetener
    some sweetener: some sweetener
    a lot of sweetener: a lot of sweetener
    lots of sweetener: lots of sweetener
