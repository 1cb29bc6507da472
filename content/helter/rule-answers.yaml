# Spoken answers to questions about the rules. A phrase follows "hvordan virker", "hva er" or "hva skjer når".
# What the booklet leaves open is called a house rule ("husregel").
answers:
  - topic: game
    phrases: [spillet, reglene, dette spillet, spiller vi, spiller man]
    answer: Jeg forteller, og {du/dere} sier hva {helten din/heltene} gjør. {Vi/Alle} er på samme lag. Når noe er spennende, triller vi terningen.
  - topic: attack
    phrases: [angrep, et angrep, vanlig angrep, å angripe, sverdene, sverd, angriper jeg, angriper man, jeg angriper]
    answer: Velg en fiende og trill terningen. Jeg sier hva du må få. Treffer du, mister fienden ett hjerte. Jo flere sverd du har på kortet, jo lettere treffer du.
  - topic: defence
    phrases: [forsvar, forsvaret, skjold, skjoldet, skjoldene]
    answer: Jo flere skjold du har, jo vanskeligere er det å treffe deg. Skjoldene blir aldri brukt opp.
  - topic: hearts
    phrases: [hjerter, hjertene, et hjerte, helse, liv, jeg blir truffet, man blir truffet]
    answer: Hjertene viser hvor mye helten tåler. Blir du truffet, krysser du ut ett. Det er en husregel at alle hjertene kommer tilbake før neste eventyr.
  - topic: mana
    phrases: [mana, manaen, stjerner, stjernene, en stjerne, magi, magien, trylling]
    answer: Stjernene på kortet er magien din, og de kalles mana. Hver gang du tryller, krysser du ut én.
  - topic: mana_back
    phrases: [får jeg mana tilbake, får jeg stjerner tilbake, får man mana tilbake, får jeg mer mana, får jeg flere stjerner, stjernene er brukt opp, jeg er tom for mana]
    answer: Når et møte er fullført, får {du/alle} én stjerne tilbake. Du får også én når du angriper og triller en sekser. Flere enn kortet viser, kan du ikke få.
  - topic: arrow
    phrases: [magisk pil, den magiske pilen, magiske piler, en magisk pil, tryllepil]
    answer: Magisk pil koster én stjerne, og den treffer alltid. Du trenger ikke terning. Fienden mister ett hjerte.
  - topic: heal
    phrases: [helbredelse, helbreding, å helbrede, helbrede, helbreder jeg, helbreder man, får jeg hjerter tilbake]
    answer: Å helbrede koster én stjerne. Da får du{/ eller en våken venn} ett hjerte tilbake. Det er en husregel at det også går an utenom kamp.
  - topic: die
    phrases: [terningen, terning, treffmål, treffmålet, treffer jeg, treffer man]
    answer: Høye tall er best, og jeg regner for {deg/dere}. For de voksne er regelen at terningen pluss angrepet må bli minst fem mer enn forsvaret.
  - topic: six
    phrases: [en sekser, sekser, sekseren, naturlig seks, jeg får en sekser, man får en sekser, jeg får seks]
    answer: En sekser på et vanlig angrep gir helten én brukt stjerne tilbake. Fiender treffer alltid på en sekser, og det er en husregel at helter også gjør det.
  - topic: one
    phrases: [en ener, ener, eneren, naturlig en, jeg får en ener, man får en ener]
    answer: Fiender bommer alltid på en ener. Det er en husregel at helter også gjør det.
  - topic: miss
    phrases: [bom, jeg bommer, man bommer, vi bommer]
    answer: Når du bommer, mister ingen noe. Du får prøve igjen neste gang det er din tur.
  - topic: turns
    phrases: [en kamp, kamp, kampen, turer, rekkefølgen, fiendens tur]
    answer: På din tur gjør du én ting. Du kan angripe, trylle eller finne på noe lurt. Det er en husregel at {én fiende svarer etter deg/vi går rundt bordet, og at én fiende svarer etter hver helt}.
  - topic: fallen
    phrases: [bevisstløs, å være bevisstløs, å besvime, jeg mister alle hjertene, man mister alle hjertene, hjertene er borte, jeg besvimer, jeg dør, man dør]
    answer: En helt uten hjerter hviler til kampen er over, og får være i fred. Så hjelper {en venn/vennene} til, og helten våkner med ett hjerte. Det går alltid bra.
  - topic: all_fallen
    phrases: [alle faller, alle besvimer, alle mister hjertene, alle blir bevisstløse, vi taper, jeg taper]
    answer: Da er kampen over, og en venn kommer og vekker {deg/dere}. Så fortsetter eventyret.
  - topic: beaten_enemy
    phrases: [fienden mister alle hjertene, fienden er tom for hjerter, vi vinner, vinner vi]
    answer: Det er en husregel at en fiende uten hjerter gir seg eller stikker av. Når ingen er igjen, er kampen over.
  - topic: friends
    phrases: [å bli venner, vennskap, blir vi venner, vi er snille]
    answer: Finn på noe snilt eller morsomt, så ser vi om det virker. Det er en husregel at en kamp kan ende med at alle blir venner.
  - topic: encounter
    phrases: [et møte, møte, møter, møtet]
    answer: Et møte er noe {du klarer/dere klarer sammen}, for eksempel en kamp eller en gåte. Etterpå får {du/alle} én brukt stjerne tilbake.
  - topic: simple_roll
    phrases: [et enkelt kast, enkelt kast, et kast]
    answer: Dette er en husregel. Når du prøver på noe vanskelig, triller du terningen. Som oftest må du få fire eller mer. Eventyret går videre uansett.
  - topic: gifts
    phrases: [gaver, gavene, gaven, dronningens gave, dronningens gaver]
    answer: Etter det første eventyret får {du/hver helt} én gave av dronning Amalia. Det kan være et sverd til, et skjold til, eller trylleformelen Åpne. Ingen kan ha mer enn seks av noe.
  - topic: open
    phrases: [åpne, trylleformelen åpne, åpneformelen, låser, en lås]
    answer: Åpne koster én stjerne, og låser opp en dør, en port eller en kiste som du kan se. Den virker ikke på portaler eller hele magiske maskiner.
  - topic: light
    phrases: [lys, trylleformelen lys, lysformelen, lyset]
    answer: Lys koster én stjerne. Det lyser opp mørke rom, viser skjulte spor og lokker fram den som gjemmer seg i mørket. Det gjør ikke vondt for noen.
  - topic: lantern
    phrases: [lykten, lykta, morgengløden, skattelykten]
    answer: Lykten Morgengløden får {du/dere} i det andre eventyret. Den lager Lys én gang i hvert eventyr, og det koster ingen stjerner.
  - topic: undo
    phrases: [angre, å angre, angring]
    answer: Når {du/dere} angrer, tar jeg tilbake det siste som skjedde, og sier hva {du/dere} skal viske ut. {Du/Dere} kan angre mange ganger.
  - topic: house_rule
    phrases: [en husregel, husregel, husregler, husreglene]
    answer: En husregel er noe vi har bestemt selv, fordi det ikke står i heftet. Den voksne kan alltid bestemme noe annet.
