# What each player repeats in `bordvenn doctor --practice`.
# The lines are a little fight, so each is heard with the same things expected as in a real game.
setup:
  - Kari er alv
  - Ola er dverg
  - start kamp mot en goblin og et troll
lines:
  - alven angriper goblinen
  - jeg fikk fire
  - trollet angriper dvergen
  - seks
  - hvem sin tur er det
  - dvergen helbreder seg selv
  - angre
  - magisk pil på trollet
  - hvor mange hjerter har jeg
  - hjelp
  # Talk, which must be left alone.
  - ikke angrip trollet
  - jeg er fire år
