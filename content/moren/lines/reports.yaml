# Status, short questions and what to put right after an undo.
lines:
  at_seating:
    - "{players} er med, og {missing:én rolle er ledig|roller er ledige}."
  at_preparations:
    - "{players} er med. Si «start spillet» når dere er klare."
  at_entry:
    - "Dere leter etter en vei inn i Moren, og {narrator.player} forteller."
  at_journey:
    - "Det er runde {round}, og {narrator.player} forteller."
  at_finale:
    - "Dere er i Morens indre, {narrator.player} forteller, og {remaining} gjenstår."
  at_ended:
    - "Reisen tok slutt i runde {round}."
  finale_comes:
    - "Runde {round} blir den siste."
  status:
    - "{who} har {skills}."
  skill_points:
    - "{points} i {skill}"
  skill_is:
    - "{who} har {points} i {skill}."
  describe_role:
    - "{who.player} spiller {who.title}. {about}"
  role_is_called:
    - "Navnet er {who}."
  has_unspent:
    - "{who} har {points:ett poeng|poeng} til gode."
  has_loss_to_take:
    - "{winner} skal velge hvor {who} mister to."
  open_point_tie:
    - "Ett poeng står mellom {roles}."
  open_helper_tie:
    - "Hjelperen står mellom {roles}."
  these_are_ready:
    - "{roles} har meldt seg."
  nobody_is_ready:
    - "Ingen er klare. Det er forståelig."
  achievements_free:
    - "Fortsatt ledig: {titles}."
  achievement_is:
    - "{title}: {deed} {reward}"
  has_helped:
    - "{who} har hjulpet til i {count:én utfordring|utfordringer}."
  has_lost:
    - "{who} har tapt {count:én duell|dueller}."
  tally_is_empty:
    - "Det har ikke skjedd ennå."
  cards_left:
    - "{author.player} har igjen {cards}."
  no_cards_left:
    - "{author.player} har gitt fra seg alle kortene."
  card_for:
    - "kortet til {who}"
  card_for_anyone:
    - "felleskortet"
  ask_role:
    - "Hvem av dere?"
  ask_who:
    - "Hvem spør?"
  ask_challenger:
    - "Hvem utfordrer?"
  ask_opponent:
    - "Hvem blir utfordret?"
  ask_skill:
    - "Hvilken ferdighet, {role.player}?"
  ask_points:
    - "Hvor mange poeng?"
  ask_name:
    - "Hva skal {role} hete?"
  answer_with:
    - "Svar {options:eller}."
  or_cancel:
    - "Dere kan også si «avbryt»."
  cancelled:
    - "Da glemmer vi det."
    - "Greit. Det skjedde aldri."
  nothing_to_cancel:
    - "Det er ingenting å avbryte."
  nothing_asked:
    - "Det spurte jeg ikke om."
  unknown_command:
    - "Det hører ikke til dette spillet."
  undone_seat:
    - "{player} er ikke {title} likevel."
  undone_skill:
    - "{who} er tilbake på {points} i {skill}."
  undone_new_skill:
    - "Stryk {skill} hos {who}."
  undone_card:
    - "{author.player} får kortet sitt tilbake."
  undone_achievement:
    - "{who} må levere tilbake {title}."
  undone_round:
    - "Vi er tilbake i runde {round}, med {narrator.player} som forteller."
  undone_challenge:
    - "Utfordringen på {difficulty} står igjen."
  undone_start:
    - "Spillet er ikke i gang likevel."
  undone_ending:
    - "Reisen er ikke slutt likevel."
  undone_baby_name:
    - "{who.title} heter ikke {name} likevel."
  undone_gender:
    - "{who} er ikke {gender} likevel."
  undone_withdrawal:
    - "{who} er klar igjen."
  undone_narrator:
    - "Det er ikke {narrator.player} som forteller likevel."
  undone_entrance:
    - "Dere har ikke valgt {entrance} likevel."
  undone_moren_card:
    - "{card} gjelder ikke likevel."
  undone_draw:
    - "Kortet er lagt tilbake."
  undone_difficulty:
    - "Skummelhet {difficulty} gjelder ikke."
  undone_warning:
    - "Advarselen er trukket tilbake."
  undone_challenge_name:
    - "Jeg har strøket det dere sa om utfordringen på {difficulty}."
  undone_attempt:
    - "{who} bruker ikke {skill} likevel."
  undone_help:
    - "{who} hjelper ikke med {skill} likevel."
  undone_duel:
    - "Duellen mellom {roles} er avlyst."
  undone_dice:
    - "Kastet til {who} teller ikke."
  undone_outcome:
    - "Kastet er ikke avgjort likevel."
  undone_dropping:
    - "{who} er med i kastet igjen."
  undone_finale_date:
    - "Finalen er ikke utsatt likevel."
  undone_finale_reading:
    - "Lat som dere ikke hørte finalen."
  undone_paper:
    - "Kortene trekkes som før."
  undone_shipped_finales:
    - "Dere bruker ikke mine finaler likevel."
  undone_postponing:
    - "Poenget venter ikke likevel."
  undone_tie:
    - "Det står likt igjen."
  undone_reading:
    - "Vi blar tilbake."
  undone_question:
    - "Jeg trekker spørsmålet."
  undone_cancelling:
    - "Da står spørsmålet åpent igjen."
  undone_roll_change:
    - "Det siste dere sa om kastet, gjelder ikke."
