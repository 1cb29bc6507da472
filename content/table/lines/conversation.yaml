# Keeping a conversation going, whatever the game. The question itself follows most of these.
lines:
  hello: ["Hei, hei!", "Hallo!", "Hei på deg!"]
  i_am_here: ["Ja, jeg er her!", "Her er jeg, og jeg hører deg."]
  not_caught: ["Hm, det fikk jeg ikke tak i.", "Det skjønte jeg ikke helt.", "Oi, nå ble jeg litt usikker."]
  not_caught_again: ["Vi prøver en gang til.", "Jeg spør på nytt."]
  again_all: ["Det hadde vært fint! Men dere kan bare velge én."]
  again_unsure: ["Det er lov å tenke litt.", "Det gjør ingenting."]
  again_lost: ["Jeg skal hjelpe deg.", "Vi tar det rolig."]
  pick_one: ["{options:eller}?", "Hva velger dere: {options:eller}?"]
  which_one: ["Vi må velge én. {options:eller}?", "Hva skal det bli: {options:eller}?"]
  suggestion: ["Skal vi si «{phrase}»?", "Hva med «{phrase}»?"]
  yes_or_no: Si ja eller nei.
  anybody_there: ["Er dere der?", "Hallo, er det noen der?"]
  dozing: Da tar jeg en liten pause. Si «hei» når dere vil fortsette.

  you_can_say: ["Du kan si «{phrase}».", "Prøv å si «{phrase}».", "Det går an å si «{phrase}»."]
  one_at_a_time: ["Én om gangen!"]
