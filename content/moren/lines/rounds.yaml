# The way in, the rounds and the narrator's card.
lines:
  first_round:
    - "Første runde. {narrator.player} forteller."
  ask_entrance:
    - "Hvor vil dere inn: {untried:eller}?"
  ask_last_entrance:
    - "Bare {untried} er igjen. Hvor vil dere inn?"
  entrance_chosen:
    - "Skummelhet {difficulty}. Beskriv stedet, {narrator.player}."
  own_entrance:
    - "{entrance} står ikke på mitt kart, men det er deres planet."
    - "{entrance}, altså. Der har ingen prøvd før."
  no_such_entrance:
    - "Moren har bare {count} innganger."
  entrance_tried:
    - "Dere har alt prøvd {entrance}. Ta {untried:eller}."
  entrance_failed:
    - "Her kommer dere ikke inn."
    - "Den veien er stengt."
  entrances_reopened:
    - "Det var siste inngang. Moren har dårlig hukommelse, så alle kan prøves på nytt."
  choose_entrance_first:
    - "Velg en inngang først."
  already_inside:
    - "Dere er allerede inne."
  inside:
    - "Dere er inne."
  entry_difficulty_fixed:
    - "Inngangen har alltid skummelhet {difficulty}."
  new_round:
    - "Runde {round}. {narrator.player} forteller."
  narrator_is:
    - "{narrator.player} forteller."
  check_your_cards:
    - "Ta en titt på de hemmelige kortene deres."
    - "Husk lappene dere skrev."
  first_card_drawn:
    - "Si «vis kortet», eller trekk på papir og si skummelheten."
  draw_on_paper:
    - "Trekk fra bunken."
  deck_reshuffled:
    - "Bunken er tom, så jeg stokker om."
  anyone_ready:
    - "Er noen klare for Morens indre?"
  card_shown:
    - "Kortet er bare for {narrator.player}. Dere andre ser i taket."
    - "Se bort, alle unntatt {narrator.player}."
  card_on_paper:
    - "Det kortet er på papir, så det vet bare fortelleren."
  may_draw:
    - "Si «trekk et kort» hvis dere vil ha et av mine."
  no_card_at_entry:
    - "Det trekkes ikke kort før dere er inne."
  card_named:
    - "{card}. Skummelhet {difficulty}."
  no_such_card:
    - "Det kortet kjenner jeg ikke. Si skummelheten i stedet."
  no_card_in_finale:
    - "I siste runde trekkes det en finale, og ikke noe Moren-kort."
  difficulty_is:
    - "Skummelhet {difficulty}."
  only_this_round:
    - "Det gjelder denne runden. Si «vi trekker på papir» hvis dere vil gjøre det hele kvelden."
  ask_difficulty:
    - "Hva er skummelheten, {narrator.player}?"
  bad_difficulty:
    - "Skummelheten må være mellom en og {limit}."
  warned:
    - "Advarsel fra {narrator.player}: scenen kan bli kuttet."
    - "{narrator.player} har funnet fram saksa. Dere er advart."
  warned_before_cut:
    - "De skal ha en advarsel først, og her er den. Si «kutt scenen» igjen når du har fått nok."
  cut:
    - "Kutt. Ingen får poeng."
    - "Scenen er kuttet. Det blir ikke poeng av sånt."
  no_cut_at_entry:
    - "Første runde er ikke over før dere er inne."
  no_cut_in_finale:
    - "Finalen kan ikke kuttes. Er dere enige, kan dere si «en runde til» eller «vi feiler med stil»."
