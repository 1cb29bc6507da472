# Keeping a conversation going, whatever the game. The question itself follows most of these.
lines:
  social_hello: ["Hei, hei!", "Hallo!", "Hei på deg!"]
  social_there: ["Ja, jeg er her!", "Her er jeg, og jeg hører deg."]
  social_thanks: ["Bare hyggelig!", "Vær så god! Takk for at du er med."]
  social_who:
    - Jeg heter Bordvenn, og jeg er et dataprogram. Jeg er ikke levende, men jeg kan fortelle eventyr.
    - Jeg er Bordvenn, et dataprogram som bor i maskinen. Jeg har ingen kropp, bare en stemme.
  social_love:
    - Så snilt sagt! Jeg er bare et dataprogram, men du er en fin helt å ha med på eventyr.
    - Tusen takk! Eventyret blir mye bedre når du er med.
  social_rude: ["Oi sann. Jeg er her likevel, jeg.", "Oi, da. Vi kan være på lag likevel."]
  social_chat:
    - Jeg er et dataprogram, så jeg kan mest om eventyr. Men det er koselig at du prater med meg.
    - Det vet ikke et dataprogram så mye om. Men eventyr, det kan jeg!
  dont_know: ["Det vet jeg ikke, dessverre.", "Det kan jeg ikke svare på."]

  not_caught: ["Hm, det fikk jeg ikke tak i.", "Det skjønte jeg ikke helt.", "Oi, nå ble jeg litt usikker."]
  not_caught_again: ["Det skjønte jeg heller ikke, dessverre.", "Nå hører jeg visst litt dårlig."]
  not_on_offer: ["Det er visst ikke blant valgene her.", "Hm, det fant jeg ikke blant valgene."]
  turned_down: ["Greit, det slipper du.", "Det er helt i orden."]
  no_need_to: ["Det er lov å si nei.", "Det er helt i orden."]
  unsure_lost: ["Det er lov å tenke litt.", "Det gjør ingenting."]
  unsure_all: ["Det hadde vært fint! Men det går bare an å velge én."]
  unsure_you: ["Jeg kan godt hjelpe til."]
  pick_one: ["Hva velger du: {options:eller}?", "Hva skal det bli: {options:eller}?"]
  which_one: ["Vi må velge én av dem: {options:eller}?", "Hva vil du helst: {options:eller}?"]
  suggestion: ["Hva sier du til dette: {options}?", "Skal vi prøve dette: {options}?"]
  offer_undo: Skal vi ta tilbake det siste vi gjorde?
  yes_or_no: Ja eller nei?
  anybody_there: ["Hallo, er det noen der?", "Nå ble det stille her."]
  dozing: Da tar jeg en liten pause. Si fra når vi skal fortsette.
  one_at_a_time: ["Én om gangen!"]
