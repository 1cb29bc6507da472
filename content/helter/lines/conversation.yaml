# Talking with a child who knows no phrase: sitting down, being led, having ideas and remembering.
lines:
  hello_there: ["Hei, hei!", "Hallo!", "Hei på deg!"]
  ask_name: ["Hva heter du?"]
  ask_next_name: ["Så fint! Hva heter den neste?", "Hvem er det? Hva heter du?"]
  hello_to: ["Så fint at jeg får spille med {players}!", "Tenk at {players} vil være med, så hyggelig!"]
  newcomer_waits: ["Vent bare litt, så finner vi en helt til deg."]
  already_seated: ["{player} er allerede med."]
  ask_class: ["{player}, hvilken helt vil du være: {classes:eller}?"]
  ask_class_alone: ["Hvilken helt vil du være: {classes:eller}?"]
  not_a_class: ["Det kan du godt late som! Men du trenger et heltekort også."]
  about_dverg: ["Dvergen er tøff, har øks og tåler aller mest."]
  about_kriger: ["Krigeren er sterkest, og har et stort sverd."]
  about_tyv: ["Tyven er rask og lur, og kan snike seg fram."]
  about_alv: ["Alven har pil og bue, og kan trylle litt."]
  about_prest: ["Presten er snill, og flink til å gjøre andre friske."]
  about_magiker: ["Magikeren har tryllestav, og kan trylle masse."]
  ask_more_players: ["Er det flere som skal være med?"]
  ask_who_leads: ["En voksen kan lede spillet, eller så kan jeg. Skal jeg lede?"]
  bordvenn_leads: ["Da leder jeg!", "Fint, da styrer jeg fiendene og forteller."]
  adult_leads: ["Da leder en voksen, og jeg venter til {du/dere} sier «neste»."]
  ask_adventure: ["Vil {du/dere} høre {subjects:eller}?"]
  about: ["om {about}"]
  called: ["«{about}»"]
  ask_one_more: ["Vil {du/dere} høre et eventyr til?"]
  ask_to_begin: ["Vil {du/dere} høre et eventyr?"]
  ask_to_go_on: ["Er {du klar/dere klare} til å høre mer?"]
  ask_what_now: ["Hva vil {du/dere} gjøre?"]

  stepped_out: ["Vi passer på plassen til {who} så lenge."]
  all_stepped_out: ["Jeg venter her til du er tilbake."]
  renamed: ["Unnskyld, {who.call}! Nå skal jeg huske det."]
  name_is_taken: ["Det er allerede en som heter {player}."]

  roll_for_all_on: ["Det gjør ingenting! Jeg har en terning, så jeg triller for {deg/dere}."]
  roll_for_all_off: ["Så bra! Da triller {du/dere} selv."]
  fight_won: ["Hurra, {du/dere} klarte det!", "Hurra, det gikk bra!"]
  ask_action: ["{who.call}, vil du {ways:eller}?"]
  attacking: ["angripe"]
  shooting: ["bruke magisk pil"]
  something_kind: ["gjøre noe snilt"]
  suggest_attack: ["Vil du angripe?"]
  suggest_roll: ["Skal jeg trille for deg?"]
  suggest_hint: ["Vil {du/dere} ha et hint?"]
  suggest_next: ["Skal vi lete etter en annen vei?"]
  confirm_tell_answer: ["Skal jeg si svaret?"]
  the_answer_is: ["Den var vrien! Svaret er {answer}."]
  about_gift_open: ["Den gaven tryller opp låser."]
  about_gift_defence: ["Den gaven beskytter deg, så fiendene bommer oftere."]
  about_gift_attack: ["Den gaven gjør at du treffer oftere."]

  kind_idea: ["Så snilt!", "Å, for en snill idé!", "Det var fint tenkt!"]
  daring_idea: ["Oi, det må vi prøve!", "Det må terningen avgjøre!", "Skal vi se om det går!"]
  calm_idea: ["Ja, det kan du gjøre, {who.call}.", "Da gjør du det, {who.call}."]
  confirm_idea: ["Skal {who} trille for å se om det går?"]
  friends_too: ["Da vil {who} også være med og leke."]
  enemy_softens:
    - "{who} smiler litt, og glemmer å være sint. Én snill ting til, kanskje?"
    - "{who} får røde kinn. {Nå har du nesten en ny venn/Dere er nesten venner}!"
  enemy_outwitted:
    - "{who} blir helt forfjamset! Kryss ut ett hjerte på {who.brief}."
    - "Det hadde ikke {who} ventet! Kryss ut ett hjerte på {who.brief}."
  lucky: ["Det gir {who} flaks, så nå blir terningen snillere!"]

  not_told_yet: ["Det har vi ikke fått vite ennå."]
  is_called: ["{what} heter {name}."]
  name_is: ["Navnet er {name}."]
  name_given: ["{name}! For et fint navn.", "{name} skal det være!"]
  nobody_to_name: ["Jeg vet ikke hvem som skal ha det navnet."]
  carrying: ["{Du/Dere} har {things}."]
  in_the_bag: ["{Du/Dere} har {thing} i sekken."]
  out_of_the_bag: ["{Du/Dere} hadde {thing}, men ikke nå lenger."]
  # It does not name the thing, which the story may not have told of yet.
  not_in_the_bag: ["Det har {du/dere} ikke."]
  recap_story: ["Velkommen tilbake til «{title}»!"]
  recap_about: ["Eventyret handler om {about}. Dette skjedde sist:"]
  recap_opening: ["Dette har skjedd:"]
sounds:
  enemy_outwitted: hit
  lucky: magic
