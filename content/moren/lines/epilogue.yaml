# The epilogues. A skill may be any words at all, so it always stands in quotes.
lines:
  epilogue_opens:
    - "Dette fortelles om {who}."
    - "Slik går sagnet om {who}."
    - "Når det blir kveld på Moren, snakker de om {who}."
  epilogue_kept_quiet:
    - "{who} krabbet bakerst hele veien, så alt, og lot de andre ta støyten."
    - "Mens de andre sto i det, holdt {who} seg tørr og i live. Det er også en bragd."
  epilogue_overcame_entrance:
    - "Da alle sto og stanget ved {entrance}, var det {who} som fikk dem inn, med «{skill}»."
  epilogue_failed_entrance:
    - "Det begynte dårlig, for ved {entrance} kom {who} ingen vei."
    - "Først prøvde {who} seg på {entrance}. Det snakker vi ikke om."
  epilogue_overcame:
    - "Så kom {trial}, og {who} svarte med «{skill}». Det holdt."
    - "Ingen glemmer {trial}, da {who} gikk foran med «{skill}»."
    - "Da flokken møtte {trial}, var det {who} som tok et tak med «{skill}»."
  epilogue_failed:
    - "Mot {trial} satset {who} alt på «{skill}», og gikk på bleia."
    - "{who} våkner ennå om natta og tenker på {trial}, da «{skill}» ikke strakk til."
  trial_of_round: "prøvelsen i runde {round}"
  trial_in_words: "oppgaven «{text}»"
  trial_of_10: "den minste prøven i Morens indre"
  trial_of_15: "den nest verste prøven i Morens indre"
  trial_of_20: "den verste prøven i Morens indre"
  epilogue_duel:
    - "Underveis røk {who} uklar med {others}, og fikk siste ord."
    - "Det kom til oppgjør med {others}, og etterpå var det {who} som satt oppreist."
  epilogue_lost:
    - "Nederlaget mot {winner} er ikke glemt, og kommer opp hver jul."
    - "{winner} vant en duell mellom dem, men {who} husker det annerledes."
  epilogue_seen:
    - "{others} hadde hele tiden visst hva som bodde i {who}, og hadde det skriftlig."
  epilogue_taught:
    - "Det var {others} som så at {who} hadde anlegg for «{skill}»."
  epilogue_helped:
    - "Da det røynet på for {friends}, var {who} der. Det ble {count:én utfordring|utfordringer} i alt."
  epilogue_helped_someone:
    - "Da det røynet på for de andre, var {who} der. Det ble {count:én utfordring|utfordringer} i alt."
  epilogue_hope:
    - "Og da alt var stille, var det {who} som fikk Moren til å slå øynene opp."
  epilogue_loser:
    - "Tittelen Taperen bærer {who} med en viss stolthet."
  epilogue_helper:
    - "Derfor sier ingen annet enn Hjelperen nå."
  epilogue_supporter:
    - "Da noen endelig våget å foreslå Morens indre, var det {who} som sa «jeg også»."
  epilogue_fate:
    - "{who} {fate}"
  epilogue_own_fate:
    - "{who} viet resten av barndommen til «{skill}», og ble planetens fremste på feltet."
  epilogue_invited:
    - "Hva mer vet du, {who.player}?"
    - "Hvordan gikk det siden, {who.player}?"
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
