# Readiness and the last round.
lines:
  first_ready:
    - "{who} er klar for Morens indre. Én til, så går det mot slutten."
  second_ready:
    - "{who} er også klar. Spill ferdig denne runden; den neste blir den siste."
  also_ready:
    - "{who} er også klar. Det er notert, uten premie."
  ask_who_is_ready:
    - "Hvem av dere er klar?"
  already_ready:
    - "{who} er allerede klar."
  withdrew:
    - "{who} er ikke klar likevel."
  too_late_to_withdraw:
    - "To har meldt seg, så det er for sent å ombestemme seg. Dere kan be om «en runde til»."
  not_ready_outside:
    - "Dere må komme dere inn i Moren først."
  already_in_finale:
    - "Dere er allerede i Morens indre, klare eller ei."
  nobody_strong_enough:
    - "Men ingen har {needed} i noen ferdighet ennå, og da er {difficulty} umulig, selv med hjelp."
  finale_out_of_reach:
    - "Med ferdighetene dere har nå, kan ikke finalen vinnes."
  way_out:
    - "Dere kan si «en runde til», eller «vi feiler med stil»."
  may_postpone:
    - "Dere kan be om «en runde til»."
  no_finale_planned:
    - "Det kommer flere runder helt til to av dere er klare."
  finale_postponed:
    - "Greit. Finalen flyttes til runde {round}."
  finale_left:
    - "Dere rygger verdig ut igjen. Finalen venter én runde."
  finale_begins:
    - "Siste runde, og alle er med. Hvordan kommer dere helt inn? {narrator.player} forteller hva som venter."
  finale_resumed:
    - "Tilbake i Morens indre. {narrator.player} forteller. {remaining} gjenstår."
  finale_drawn:
    - "Jeg har trukket en finale. Si «vis finalen»."
  finale_from_bowl:
    - "Trekk en lapp fra skålen, eller si «trekk en finale», så gjør jeg det."
  finale_on_paper:
    - "Finalen ligger i skålen. Si «trekk en finale» hvis jeg skal finne en."
  finale_challenge:
    - "Skummelhet {difficulty}: {text}"
  ask_finale_challenge:
    - "Hvilken utfordring: {remaining:eller}?"
  not_a_finale_challenge:
    - "Det som gjenstår, er {remaining}."
  finale_remaining:
    - "{remaining} gjenstår."
  last_chance_to_wake:
    - "Skal noen vekke Moren, må det skje før den siste utfordringen er tatt."
  ask_agreed:
    - "Er alle enige om å avslutte reisen for godt?"
  finale_won:
    - "Alle tre er overvunnet. Reisen er slutt."
  glorious_failure:
    - "Da går det galt, og det går galt med stil. {narrator.player} forteller hvordan."
  journey_abandoned:
    - "Da stopper reisen her. Morens indre får klare seg uten dere."
  time_for_epilogues:
    - "Les gjerne opp kortene ingen fikk. Si «neste» for etterordene."
  finale_not_begun:
    - "Det får vente til dere er i Morens indre."
  challenge_named:
    - "Notert."
  game_over:
    - "Reisen er slutt. Si «nytt spill» hvis dere vil inn igjen."
sounds:
  finale_won: magic
