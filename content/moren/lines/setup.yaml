# Seating, the readings before play, and secrets that are typed in.
lines:
  welcome:
    - "Velkommen til Reisen til Morens indre. Dette spillet er for voksne."
  welcome_back:
    - "Velkommen tilbake til Moren."
  how_to_seat:
    - "Si hvem som spiller, med klokka rundt bordet: «Anne er Størsten», eller «Anne trekker en rolle»."
  seated:
    - "{player} er {title}."
  left_table:
    - "{player} går ut."
  took_over:
    - "Nå er det {who.player} som spiller {who}."
  table_complete:
    - "Kullet er fulltallig."
  read_or_start:
    - "Si «neste» for innledningen, eller «start spillet»."
  table_full:
    - "Det finnes bare {count} roller, og alle er tatt."
  too_many_players:
    - "Høyst {count} kan spille, og dere blir {total}. Hvem skal ha rollene?"
  table_size:
    - "Det må være minst {fewest} og høyst {most} spillere. Er dere flere, kan to dele på en beibi."
  seats_are_fixed:
    - "Spillet er i gang, så rollene ligger fast. Men en ny spiller kan overta: si navnet og «tar over {example}»."
  has_no_role:
    - "{player} har ingen rolle."
  already_seated:
    - "{player} er allerede {title}."
  ask_replaces:
    - "{holder} er {title} nå. Skal {holder} gå ut, så {player} får plassen?"
  ask_same_player:
    - "{player} er allerede {old}. Er det samme {player} som vil bytte til {new}?"
  ask_misspelt:
    - "Er det spilleren {old} som egentlig heter {player}?"
  ask_player:
    - "Hva heter {role.player} egentlig?"
  renamed:
    - "{old} heter nå {player}."
  name_is_away:
    - "Jeg gjemmer hemmeligheter for en som heter {player}. Er det samme person, si «{player} tar over {title}»."
  ask_beside:
    - "Hvem sitter {role.player} til venstre for?"
  needs_two_players:
    - "Velg to forskjellige spillere."
  not_side_by_side:
    - "Nevn to andre, som sitter ved siden av hverandre."
  seating_order:
    - "Med klokka rundt bordet sitter {players}."
  needs_own_name:
    - "Er dere to som heter {player}, må den ene bruke etternavn eller kallenavn."
  secrets_put_away:
    - "Jeg gjemmer {player:s} hemmeligheter. Ingen andre får dem."
  secrets_brought_back:
    - "{player} får hemmelighetene sine tilbake."
  neighbour_changed_role:
    - "{players} bør se over nabokortene, for en nabo har byttet rolle."
  undone_secret:
    - "{player:s} {secret} er tatt ut, og må lagres på nytt."
  undone_secret_change:
    - "{player:s} {secret} er som før den siste endringen."
  secret_left: "kort til venstre"
  secret_right: "kort til høyre"
  secret_anyone: "kort til alle"
  secret_finale: "finale"
  role_named:
    - "{who.title} heter {who}."
    - "{who.title} er herved døpt {who}."
  role_gender:
    - "{who} er en {gender}."
  name_taken:
    - "Navnet {name} er opptatt. Velg et annet."
  bad_name:
    - "Et navn må ha bokstaver, og høyst {limit} tegn."
  nobody_seated:
    - "Ingen har fått en rolle ennå."
  role_not_in_play:
    - "Den rollen er det ingen som spiller."
  too_few_players:
    - "Vi trenger fire spillere, til nød tre. Så langt har jeg {count:én|spillere}."
  already_started:
    - "Spillet er allerede i gang."
  not_started:
    - "Vi har ikke begynt ennå. Si «start spillet» når alle har en rolle."
  more_to_read:
    - "Si «neste»."
  start_when_ready:
    - "Si «start spillet» når dere er ferdige."
  nothing_more_to_read:
    - "Jeg har ikke mer å lese nå. Resten må dere finne på selv."
  nothing_earlier:
    - "Det står ingenting før dette."
  secret_kept:
    - "{player:s} {secret} er lagt inn."
  ask_sets_aside:
    - "Det gir nye naboer. Da må jeg ta {cards} ut av spillet inntil videre. Er det greit?"
  someones_card: "{author:s} kort til {to}"
  cards_set_aside:
    - "{players} kan skrive kort til sin nye nabo."
  cards_back:
    - "Kortene som lå til side hos {players}, gjelder igjen."
  secret_card_invalid:
    - "Det kortet kunne jeg ikke ta imot."
  secret_finale_invalid:
    - "Den finalen kunne jeg ikke ta imot."
  # The causes, which only the writer gets.
  card_has_no_place:
    - "Kortet må være til naboen til venstre, til naboen til høyre eller til alle."
  card_is_given:
    - "Det kortet er allerede gitt bort."
  card_needs_deed:
    - "Skriv hva som må skje, med høyst {limit} tegn. Bruk bare vanlig tekst."
  card_needs_their_skill:
    - "To poeng krever en ferdighet som {who} har: {skills:eller}."
  card_needs_new_skill:
    - "Tre poeng krever navnet på en ny ferdighet, med høyst {limit} tegn."
  finale_needs_four_texts:
    - "Finalen trenger en beskrivelse og alle tre utfordringene, hver på høyst {limit} tegn. Bruk bare vanlig tekst."
  finale_needs_semicolons:
    - "Sett semikolon mellom de fire delene."
  secret_not_understood:
    - >-
      Det ble ikke lagt inn. Skriv «hemmelig kort fra Anne til venstre, ett poeng» og så bragden,
      eller «hemmelig finale fra Anne» og så teksten.
  finale_already_drawn:
    - "For sent. Finalen er allerede trukket."
  shipped_finales:
    - "Greit. Jeg har fire finaler på lager."
  paper_deck:
    - "Da trekker dere Moren-kortene på papir, og sier skummelheten til meg."
