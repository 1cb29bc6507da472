# Coffee orders, for the English measuring track. The slots and their values are those of Picovoice's
# speech-to-intent benchmark (Apache-2.0).
rules:
  ask: "(brew|can I get|can I have|I want|get me|give me|I'd like|make me|may I have) (a|an)"
  size: >-
    (small {size=small}|medium {size=medium}|large {size=large}|eight ounce {size=eight ounce}
    |twelve ounce {size=twelve ounce}|sixteen ounce {size=sixteen ounce}|twenty ounce {size=twenty ounce})
  roast: (light roast {roast=light roast}|medium roast {roast=medium roast}|dark roast {roast=dark roast})
  shots: >-
    (single shot {numberOfShots=single shot}|double shot {numberOfShots=double shot}
    |triple shot {numberOfShots=triple shot})
  drink: >-
    (coffee {coffeeDrink=coffee}|latte {coffeeDrink=latte}|mocha {coffeeDrink=mocha}
    |americano {coffeeDrink=americano}|cappuccino {coffeeDrink=cappuccino}|espresso {coffeeDrink=espresso}
    |iced coffee {coffeeDrink=iced coffee}|iced mocha {coffeeDrink=iced mocha}
    |drip coffee {coffeeDrink=drip coffee}|house coffee {coffeeDrink=house coffee})
  milk: >-
    (milk {milkAmount=milk}|some milk {milkAmount=some milk}|a bit of milk {milkAmount=a bit of milk}
    |a little bit of milk {milkAmount=a little bit of milk}|a lot of milk {milkAmount=a lot of milk}
    |lots of milk {milkAmount=lots of milk}|cream {milkAmount=cream}|some cream {milkAmount=some cream}
    |a bit of cream {milkAmount=a bit of cream}|a little bit of cream {milkAmount=a little bit of cream}
    |a lot of cream {milkAmount=a lot of cream}|lots of cream {milkAmount=lots of cream}
    |skim milk {milkAmount=skim milk}|some skim milk {milkAmount=some skim milk}
    |a bit of skim milk {milkAmount=a bit of skim milk}
    |a little bit of skim milk {milkAmount=a little bit of skim milk}
    |a lot of skim milk {milkAmount=a lot of skim milk}|lots of skim milk {milkAmount=lots of skim milk}
    |whole milk {milkAmount=whole milk}|some whole milk {milkAmount=some whole milk}
    |a bit of whole milk {milkAmount=a bit of whole milk}
    |a little bit of whole milk {milkAmount=a little bit of whole milk}
    |a lot of whole milk {milkAmount=a lot of whole milk}|lots of whole milk {milkAmount=lots of whole milk}
    |soy milk {milkAmount=soy milk}|some soy milk {milkAmount=some soy milk}
    |a bit of soy milk {milkAmount=a bit of soy milk}
    |a little bit of soy milk {milkAmount=a little bit of soy milk}
    |a lot of soy milk {milkAmount=a lot of soy milk}|lots of soy milk {milkAmount=lots of soy milk}
    |almond milk {milkAmount=almond milk}|some almond milk {milkAmount=some almond milk}
    |a bit of almond milk {milkAmount=a bit of almond milk}
    |a little bit of almond milk {milkAmount=a little bit of almond milk}
    |a lot of almond milk {milkAmount=a lot of almond milk}|lots of almond milk {milkAmount=lots of almond milk})
  sugar: >-
    (sugar {sugarAmount=sugar}|some sugar {sugarAmount=some sugar}|a bit of sugar {sugarAmount=a bit of sugar}
    |a little bit of sugar {sugarAmount=a little bit of sugar}|a lot of sugar {sugarAmount=a lot of sugar}
    |lots of sugar {sugarAmount=lots of sugar}|brown sugar {sugarAmount=brown sugar}
    |some brown sugar {sugarAmount=some brown sugar}|a bit of brown sugar {sugarAmount=a bit of brown sugar}
    |a little bit of brown sugar {sugarAmount=a little bit of brown sugar}
    |a lot of brown sugar {sugarAmount=a lot of brown sugar}|lots of brown sugar {sugarAmount=lots of brown sugar}
    |sweetener {sugarAmount=sweetener}|some sweetener {sugarAmount=some sweetener}
    |a bit of sweetener {sugarAmount=a bit of sweetener}
    |a little bit of sweetener {sugarAmount=a little bit of sweetener}
    |a lot of sweetener {sugarAmount=a lot of sweetener}|lots of sweetener {sugarAmount=lots of sweetener})
  kind: >-
    (<size> [(<roast> [<shots>]|<shots> [<roast>])]|<roast> [(<size> [<shots>]|<shots> [<size>])]
    |<shots> [(<size> [<roast>]|<roast> [<size>])])
intents:
  - intent: orderDrink
    say:
      - <ask> [<kind>] <drink> [with (<milk> [and <sugar>]|<sugar> [and <milk>])]
