# Points, open achievements and secret cards.
lines:
  ask_raise:
    - "Hvilken ferdighet øker du, {who.player}?"
    - "Hvor vil du ha poenget, {who.player}?"
  ask_raise_by:
    - "Hvilken ferdighet øker du med {points}, {who.player}?"
  ask_spread:
    - "{who} har {left:én ferdighet|ferdigheter} igjen å øke. Hvilken tar du, {who.player}?"
  ask_lowest:
    - "Hvilken av de svakeste, {who.player}: {skills:eller}?"
  ask_loss:
    - "{winner.player}, hvor skal {who} miste to poeng?"
  skill_now:
    - "{who} har nå {points} i {skill}."
  postponed:
    - "Jeg husker det til senere."
    - "Det står på konto."
  nobody_is_owed:
    - "Ingen har noe til gode."
  nothing_owed:
    - "{who} har ingen poeng til gode."
  wrong_reward_size:
    - "{who} kan bare øke med {sizes:eller}."
  loss_comes_first:
    - "{who} må ta tapet før trøstepremien. Vinneren velger ferdighet."
  no_duel_lost:
    - "Der er det ingen duell å betale for."
  skill_not_open:
    - "Ikke den. Det må bli {skills:eller}."
  bad_points:
    - "Jeg kan rette til et tall mellom null og {limit}."
  ask_point_tie:
    - "Hjelperne står likt. Hvem får poenget, {judge.player}: {roles:eller}?"
  ask_helper_tie:
    - "Flere nådde tre samtidig. Hvem blir Hjelperen, {judge.player}: {roles:eller}?"
  point_goes_to:
    - "Poenget går til {who}."
  no_tie:
    - "Det er ikke noe uavgjort å avgjøre."
  not_in_tie:
    - "Det står mellom {roles}."
  earned_hope:
    - "Moren rører på seg. {who} får {title}: tre poeng i sin svakeste ferdighet."
  earned_loser:
    - "To tap. {who} får prestasjonen {title}. Gratulerer."
  earned_helper:
    - "{who} har hjulpet til tre ganger, og får prestasjonen {title}."
  earned_supporter:
    - "For å ha vært nummer to får {who} prestasjonen {title}."
  achievement_taken:
    - "{title} er gått til {who}."
  hope_only_in_finale:
    - "Moren kan bare vekkes i siste runde."
  ask_author:
    - "Hvem skrev kortet?"
  ask_recipient:
    - "Hvem får kortet fra {author.player}?"
  ask_recipient_of_prize:
    - "Hvem får prestasjonen?"
  ask_card:
    - "Er det nabokortet eller felleskortet?"
  ask_reward:
    - "Hva er belønningen: ett poeng, to poeng eller tre?"
  ask_skill_after_swap:
    - "Kortet gir to poeng i noe {role.player} ikke har etter rollebyttet. Hvilken ferdighet blir det, {author.player}?"
  ask_new_skill:
    - "Hva heter den nye ferdigheten? Dere kan også skrive det."
  ask_spelt_right:
    - "{author.player} gir {role} tre poeng i den nye ferdigheten «{skill}». Hørte jeg riktig?"
  card_given:
    - "{who} får kortet fra {author.player}."
  card_says:
    - "Det står: {deed}"
  free_point:
    - "Det gir ett valgfritt poeng."
  author_bonus:
    - "{author} får ett poeng i bonus."
    - "Forfatterhonoraret er ett poeng til {author}."
  not_your_own_card:
    - "Ingen får sitt eget kort. Godt forsøk."
  no_such_reward:
    - "Belønningen er ett valgfritt poeng, to i en ferdighet rollen har, eller tre i en ny."
  two_points_need_own_card:
    - "To poeng kan bare stå på et kort som er skrevet til en bestemt nabo."
  skill_not_new:
    - "Tre poeng krever en ny ferdighet, og {skill} fantes fra før."
  no_card_left:
    - "{author.player} har ikke noe slikt kort igjen til {who}."
  cards_stay_secret:
    - "Kortene er hemmelige til de er fortjent, eller til spillet er slutt."
  unearned_for:
    - "Til {who} sto det: {deed}"
  unearned_for_anyone:
    - "Til hvem som helst sto det: {deed}"
  unearned_reward:
    - "Det ville gitt {points} poeng i {skill}."
  unearned_on_paper:
    - "{author.player} har {count:ett kort|kort} på papir å lese opp."
sounds:
  earned_hope: magic
  card_given: magic
