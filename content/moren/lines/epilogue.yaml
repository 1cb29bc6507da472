# The epilogues. A skill may be any words at all, so it always stands in quotes.
# Each role is told in one of four tellings, a to d, and no line twice, so no frame comes back in an evening.
lines:
  # By the role's place in the story.
  epilogue_opens_first: "Når det blir kveld på Moren, fortelles sagnet om dere, og det begynner med {who}."
  epilogue_opens_second: "Så var det {who}."
  epilogue_opens_third: "Om {who} går det mange historier."
  epilogue_opens_last: "Og til sist har vi {who}."

  epilogue_a_kept_quiet: "{who} krabbet bakerst hele veien, så alt, og lot de andre ta støyten."
  epilogue_a_failed_entrance: "Det begynte dårlig, for ved {entrance} kom {who} ingen vei."
  epilogue_a_first_triumph: "Da flokken sto overfor {trial}, tok {who} et tak med «{skill}»."
  epilogue_a_second_triumph: "Senere kom {trial}, men {who} lot seg ikke stoppe."
  epilogue_a_third_triumph: "Kronen på verket ble seieren over {trial}."
  epilogue_a_failed: "Mot {trial} satset {who} alt på «{skill}», og gikk på bleia."
  epilogue_a_duel: "Underveis røk {who} uklar med {others}, og fikk siste ord."
  epilogue_a_lost: "Nederlaget mot {winner} er ikke glemt, og kommer opp hver jul."
  epilogue_a_seen: "{others} hadde hele tiden visst hva som bodde i {who}, og hadde det skriftlig."
  epilogue_a_taught: "Det var {others} som så at {who} hadde anlegg for «{skill}»."
  epilogue_a_helped: "Når det røynet på for {friends}, stilte {who} opp, og det skjedde {count:én gang|ganger}."
  epilogue_a_own_fate: "{who} viet resten av barndommen til «{skill}», og ble planetens fremste på feltet."
  epilogue_a_invited: "Hva mer vet du, {who.player}?"

  epilogue_b_kept_quiet: "Mens de andre sto i det, holdt {who} seg i ro og i live. Det er også en bragd."
  epilogue_b_failed_entrance: "Først prøvde {who} seg på {entrance}. Det snakker vi ikke om."
  epilogue_b_first_triumph: "Ingen glemmer hvordan {who} gikk løs på {trial} med «{skill}»."
  epilogue_b_second_triumph: "Seier gir mersmak, så {who} tok seg av {trial} også."
  epilogue_b_third_triumph: "Mot slutten var {trial} ren rutine."
  epilogue_b_failed: "{who} våkner ennå om natta og tenker på {trial}, da «{skill}» ikke strakk til."
  epilogue_b_duel: "Det kom til oppgjør med {others}, og etterpå satt bare {who} oppreist."
  epilogue_b_lost: "{winner} vant en duell mellom dem, men {who} husker det annerledes."
  epilogue_b_seen: "En lapp fra {others} viste seg å stemme på en prikk."
  epilogue_b_taught: "Av {others} fikk {who} noe så sjeldent som «{skill}»."
  epilogue_b_helped: "I {count:én utfordring|utfordringer} ga {who} en klissete hånd til {friends}."
  epilogue_b_own_fate: "I dag lever {who} godt av «{skill}», uten at noen skjønner hvordan."
  epilogue_b_invited: "Har du noe å legge til, {who.player}?"

  epilogue_c_kept_quiet: "Ingen så {who} løfte en finger, og ingen kan bevise noe."
  epilogue_c_failed_entrance: "Ved {entrance} finnes det fortsatt et merke etter panna til {who}."
  epilogue_c_first_triumph: "Det som skulle til mot {trial}, var «{skill}», og der var {who} på hjemmebane."
  epilogue_c_second_triumph: "For {who} ble {trial} bare en fartsdump."
  epilogue_c_third_triumph: "På tampen ordnet {who} opp med {trial}."
  epilogue_c_failed: "Det hjalp lite med «{skill}» mot {trial}, men {who} skal ha for forsøket."
  epilogue_c_duel: "{others} fikk merke at {who} ikke er til å spøke med."
  epilogue_c_lost: "Duellen mot {winner} endte med tårer og en tidlig lur."
  epilogue_c_seen: "{who} gjorde akkurat det {others} hadde spådd, og fikk betalt for det."
  epilogue_c_taught: "Takket være {others} kan {who} nå føre opp «{skill}» i barnehagesøknaden."
  epilogue_c_helped: "{friends} hadde {who} i ryggen gjennom {count:én utfordring|utfordringer}."
  epilogue_c_own_fate: "Spør noen etter «{skill}» på Moren nå, blir de sendt rett til {who}."
  epilogue_c_invited: "Hvordan gikk det videre, {who.player}?"

  epilogue_d_kept_quiet: "Noen må passe på smokkene, og den jobben tok {who} alvorlig."
  epilogue_d_failed_entrance: "{who} hadde stor tro på {entrance}, men det var ikke gjensidig."
  epilogue_d_first_triumph: "Med «{skill}» som eneste våpen fikk {who} flokken forbi {trial}."
  epilogue_d_second_triumph: "Neste seier kom i møtet med {trial}."
  epilogue_d_third_triumph: "Om kampen mot {trial} er det til og med laget en vuggevise."
  epilogue_d_failed: "Ikke nevn {trial} når {who} hører på, for der kom «{skill}» til kort."
  epilogue_d_duel: "En krangel med {others} ble avgjort på gulvet, og {who} havnet øverst."
  epilogue_d_lost: "{who} måtte gi tapt for {winner}, og planlegger fortsatt hevnen."
  epilogue_d_seen: "For {others} var {who} en åpen pekebok."
  epilogue_d_taught: "Talentet for «{skill}» lå skjult helt til {others} satte ord på det."
  epilogue_d_helped: "Dessuten ga {who} {friends} en hjelpende hånd {count:én gang|ganger}."
  epilogue_d_own_fate: "Etter reisen startet {who} egen skole i «{skill}», og ventelista er lang."
  epilogue_d_invited: "Resten får du fortelle selv, {who.player}."

  # These can befall only one role. Each fate is its own sentence, in roles.yaml.
  epilogue_got_in: "Alle sto og stanget ved {entrance}, helt til {who} fikk dem inn med «{skill}»."
  epilogue_hope: "Og da alt var stille, fikk {who} Moren til å slå øynene opp."
  epilogue_loser: "Tittelen Taperen bærer {who} med en viss stolthet."
  epilogue_helper: "Nå går {who} bare under navnet Hjelperen."
  epilogue_supporter: "Noen våget endelig å foreslå Morens indre, og {who} sa straks «jeg også»."
  epilogue_fate: "{who} {fate}"

  the_others: "de andre"
  trial_of_round: "prøvelsen i runde {round}"
  trial_in_words: "oppgaven «{text}»"
  trial_of_10: "den minste prøven i Morens indre"
  trial_of_15: "den nest verste prøven i Morens indre"
  trial_of_20: "den verste prøven i Morens indre"

  journey_began:
    - "Slik gikk det til at {babies} krabbet inn gjennom {entrance}."
  journey_met:
    - "Der inne ventet {trials}."
  journey_won:
    - "De kom helt inn, og det var {who} som tok den siste prøven."
  journey_fell_short:
    - "De kom helt inn, men der møtte de noe som var større enn dem."
  journey_turned_back:
    - "Morens indre fikk de aldri se, for det ble leggetid."
  moren_woke:
    - "Moren er våken nå. Hun sier at hun ikke har noen favoritt, og ser på {who}."
  moren_sleeps:
    - "Moren tier fortsatt. Men noen netter er bakken litt varmere enn før."
  the_end:
    - "Ingen vant, og alle trenger ny bleie. Takk for i kveld."
