# What is said around a story's own text, and about gifts and spells.
lines:
  say_next: ["Si «neste» når {du er klar/dere er klare}."]
  story_ends: ["Snipp, snapp, snute, så var eventyret ute!"]
  already_playing: ["Vi er midt i «{title}»."]
  story_taken_up: ["Vi tar «{title}» fra der vi slapp."]
  adventure_put_away: ["Da legger vi bort eventyret."]
  we_are_at: ["Vi er i eventyret «{title}», ved «{section}»."]
  we_are_in: ["Vi er i eventyret «{title}»."]
  fight_or: ["Vil {du/dere} {choices:eller}?"]
  fighting: ["kjempe"]
  fight_on: ["Da kjemper vi!"]
  ask_how_to_fight: ["{who.call}, vil du angripe med {who.weapon}, eller bruke magisk pil?"]
  ask_choice: ["Hva velger {du/dere}: {choices:eller}?"]
  ask_only_choice: ["Vil {du/dere} {choices}?"]
  ask_quoted_choice: ["Velger {du/dere} «{choices}»?"]
  name_only_choice: ["Det er én vei videre: «{choices}»."]
  other_ways: ["{Du/Dere} kan også {choices:eller}."]
  using_open: ["trylle med Åpne"]
  using_light: ["bruke Lys"]
  confirm_extra_fight: ["Det er ingen kamp her i eventyret. Skal det bli en likevel?"]
  confirm_skip_roll: ["Terningen er ikke trillet ennå. Vil {du/dere} gå videre uten?"]
  confirm_leave_fight: ["Kampen er ikke ferdig. Vil {du/dere} forlate den?"]
  staying_in_fight: ["Greit, da kjemper vi videre!"]
  confirm_leave_adventure: ["Vi er midt i et eventyr. Vil {du/dere} forlate det?"]
  idea_accepted: ["For en god idé!", "Så lurt! Det gjør vi."]
  rested: ["Og vips, så har {who} alle hjertene sine igjen!"]

  riddle_unsolved: ["Gåten er ikke løst ennå. Vil {du/dere} gjette, få et hint eller gå videre?"]
  right_answer: ["Ja, helt riktig!", "Ja, det er riktig!"]
  wrong_answer: ["Godt forsøk, men det er noe annet.", "Ikke helt. Den er vrien!"]
  hint_follows: ["Her er et hint."]
  guess_again: ["Hva tror {du/dere} svaret på gåten er?"]
  confirm_give_up: ["Jeg har ikke flere hint. Skal vi gå videre?"]
  guessing_on: ["Greit, gjett i vei!"]
  gave_up: ["Den var vrien! Vi går videre."]

  confirm_no_lock: ["Jeg vet ikke om noen lås her. Vil du bruke Åpne likevel?"]
  confirm_no_darkness: ["Jeg vet ikke om noe mørkt eller skjult her. Vil du bruke Lys likevel?"]
  ask_who_casts: ["Hvem tryller?"]
  ask_source: ["Vil {du/dere} bruke lykten, eller en stjerne?"]
  the_lock: ["låsen"]
  cast_open: ["{who} tryller opp {thing}!"]
  cast_light: ["{who} tryller fram et varmt lys!"]
  cross_out_star: ["Kryss ut én stjerne."]
  lantern_lit: ["Morgengløden lyser opp!"]
  lantern_gained: ["{Du/Dere} har lykten Morgengløden! Den kan lyse én gang i hvert eventyr."]

  gifts_handed_out: ["Dronning Amalia har en gave til {deg/hver av dere}."]
  ask_gift: ["{who.call}, vil du ha {offers:eller}?"]
  gift_offer_open: ["{name} som åpner låser"]
  gift_offer_defence: ["{name} som beskytter deg"]
  gift_offer_attack: ["{name} som treffer bedre"]
  gift_taken_open: ["{who} får {name}, og kan trylle Åpne! Tegn en nøkkel på kortet."]
  gift_taken_defence: ["{who} får {name}! Tegn ett skjold til på kortet."]
  gift_taken_attack: ["{who} får {name}! Tegn ett sverd til på kortet."]
  confirm_choose_gifts: ["{Du/Noen} har ikke valgt ennå. Skal jeg velge for {deg/dere}?"]
  ask_who_learns: ["Hvem skal lære Lys?"]
  learned_open: ["Nå kan {who} trylle Åpne! Tegn en nøkkel på kortet."]
  learned_light: ["Nå kan {who} trylle Lys! Tegn en sol på kortet."]

sounds:
  cast_open: magic
  cast_light: magic
  lantern_lit: magic
  right_answer: hit
  gift_taken_open: magic
  gift_taken_defence: magic
  gift_taken_attack: magic
  learned_open: magic
  learned_light: magic
