# Challenges, help, duels and odds.
lines:
  uses_skill:
    - "{who} bruker {skill}: {size:én terning|terninger} mot {difficulty}."
  takes_over_roll:
    - "Nytt forsøk."
  needs_new_approach:
    - "Samme ferdighet, så framgangsmåten må være ny."
  cannot_reach:
    - "Det kan ikke gå, for det blir høyst {most}. Dere får lov likevel."
  helps:
    - "{who} hjelper med {skill}: {size:én terning|terninger}."
  lacks_skill:
    - "Det kan ikke {who}. Velg mellom {skills}."
  no_such_nth:
    - "{who} har bare {count} ferdigheter."
  one_skill_only:
    - "Én ferdighet per kast. Velg den kuleste."
  skill_at_zero:
    - "{who} har null i {skill}. Prøv {skills:eller}."
  nobody_to_help:
    - "Si først hvem som prøver, og med hva. Så kan noen hjelpe."
  no_self_help:
    - "Selvhjelp teller ikke."
  not_the_active_role:
    - "Det er {who} som prøver nå."
  too_late_to_help:
    - "For sent. Hjelpere må melde seg før terningene faller."
  vetoed:
    - "Ikke kult nok. Prøv noe annet, {who.player}."
    - "Underkjent. {who} må finne på noe bedre."
  approved:
    - "Godkjent."
    - "Kult nok."
  too_late_to_veto:
    - "Terningene har alt falt. Si «avbryt kastet» hvis det ikke skal telle."
  nothing_to_veto:
    - "Der er det ingenting å underkjenne."
  finish_roll_first:
    - "Gjør ferdig kastet først, eller si «avbryt»."
  no_roll_declared:
    - "Si først hvem som bruker hvilken ferdighet."
  not_rolling:
    - "{who} er ikke med i dette kastet."
  already_rolled:
    - "De terningene er alt trillet."
  ask_roll:
    - "Hva får du, {who.player}?"
    - "Trill, {who.player}."
  ask_each_die:
    - "Si terningene hver for seg, {who.player} først."
  ask_roll_or_keep:
    - "Det holder allerede. Hva fikk {who.player}? Eller si ja, så beholder vi disse."
  rolled:
    - "{who} fikk {dice}."
  each_die_with_help:
    - "Med hjelper må jeg ha hver terning for seg, ellers vet jeg ikke hvem som får poenget."
  impossible_sum:
    - "Med {size:én terning|terninger} blir det mellom {least} og {most}."
  wrong_dice_count:
    - "Jeg hørte {heard:én terning|terninger}, men {who} har {size}."
  wrong_dice_count_or_sum:
    - "{who} har {size} terninger. Si alle, eller summen og «til sammen»."
  impossible_face:
    - "En terning viser fra én til seks."
  ask_keep:
    - "De beste er {faces}, altså {total}. Beholder dere dem?"
  ask_keep_for_helper:
    - "De beste er {faces}, altså {total}, med poeng til {helpers:eller}. Beholder dere dem?"
  ask_which_dice:
    - "Plukk {size:én terning|terninger} selv, {who.player}."
  nothing_to_keep:
    - "Terninger plukkes når noen hjelper, og alle har trillet."
  keep_exactly:
    - "{who} må beholde nøyaktig {size:én terning|terninger}."
  dice_not_on_table:
    - "De ligger ikke på bordet. Der ligger {faces}."
  not_that_many_dice:
    - "Så mange kan dere ikke ta fra {who}."
  sum_against:
    - "{total} mot {difficulty}."
  succeeded:
    - "Det holder."
    - "Det er nok."
  failed:
    - "Det holder ikke."
    - "Det gikk ikke."
    - "Det er for lite."
  try_again:
    - "Prøv på en annen måte."
    - "Det koster ingenting, bortsett fra verdigheten."
    - "Universet bryr seg ikke. Finn på noe nytt."
  helper_earns_point:
    - "{who} hadde flest av terningene, og får poenget."
  duel_begins:
    - "{who} mot {opponent}."
    - "Duell: {who} mot {opponent}."
  duel_skill:
    - "{who} bruker {skill}: {size:én terning|terninger}."
  ask_duel_skill:
    - "Hva bruker du, {who.player}?"
  skills_before_dice:
    - "{who} må velge ferdighet først."
  duel_comes_first:
    - "Det pågår en duell. Gjør den ferdig, eller si «avbryt»."
  no_help_in_duel:
    - "Husregelen er at dueller tas alene."
  no_duel_with_self:
    - "Indre konflikter avgjøres ikke med terninger."
  one_duel_per_scene:
    - "{who} og {opponent} har alt duellert. Husregelen er én gang per scene."
  duel_tied:
    - "Uavgjort på {total}. Begge triller igjen."
  duel_won:
    - "{who} vinner, {high} mot {low}."
  nothing_left_to_lose:
    - "{who} har ikke mer å miste."
  odds_for:
    - "Jeg regner med {who} og {skill}."
  odds:
    - "{keep:én terning|terninger} mot {difficulty}: {percent}."
  odds_with_help:
    - "{keep:én terning|terninger} med {extra} til hjelp, mot {difficulty}: {percent}."
  duel_odds:
    - "Sjansen for at {who} vinner, er {percent}."
  percent:
    - "{figure} prosent"
  percent_nearly_all:
    - "over 99,9 prosent"
  percent_nearly_none:
    - "under 0,1 prosent"
  odds_need_difficulty:
    - "Skummelheten er ikke sagt ennå. Spør for eksempel om sjansen mot tolv."
  bad_dice_count:
    - "Jeg regner på fra én til {limit} terninger."
sounds:
  succeeded: hit
  failed: miss
  duel_won: hit
