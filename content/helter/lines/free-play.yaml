# An adult improvises: what her word did, her own monsters, and the recap.
lines:
  may_play_freely: ["En voksen kan også dikte selv, uten eventyr."]
  free_play_goes_on: ["Da er det bare å dikte videre."]
  loses: ["{who} mister {amount}, og har {left} igjen."]
  loses_the_last: ["{who} mister {amount}."]
  gains: ["{who} får {amount}, og har nå {left}."]
  wakes_with: ["{who} våkner med {amount}!"]
  each_loses: ["{who} mister {amount} hver."]
  each_gains: ["{who} får {amount} hver."]
  back_with_all_hearts: ["{who} har alle hjertene sine igjen."]
  back_with_all_mana: ["{who} har alle stjernene sine igjen."]
  restored: ["{who} har alle hjertene og stjernene sine igjen."]
  has_all_hearts: ["{who} har alle hjertene sine fra før."]
  has_all_mana: ["{who} har alle stjernene sine fra før."]
  has_no_hearts: ["{who} har ingen hjerter å miste."]
  has_no_mana: ["{who} har ingen stjerner å miste."]
  ask_whose: ["Hvem gjelder det?"]
  already_counted: ["Det har jeg allerede regnet med."]
  counted_once: ["Det har jeg nettopp regnet med."]
  already_here: ["{who} er allerede her."]
  so_many: ["Ja, her er det {who}."]
  recounted: ["Da er det {who}."]
  enemy_takes_leave: ["«Jeg vil ikke mer!» roper {who.brief}.", "«Ha det bra!» roper {who.brief}."]
  enemy_leaves: ["{who} er ute av kampen."]
  no_such_face: ["Terningen går bare til seks. Hva må de få?"]

  packed: ["Nå har {du/dere} {thing} i sekken.", "Da ligger {thing} i sekken."]
  unpacked: ["Da tar vi {thing} ut av sekken."]
  some_are_left: ["Nå har {du/dere} {thing} igjen."]
  added_up: ["Nå har {du/dere} {thing} til sammen."]
  not_so_many: ["{Du/Dere} har bare {thing}."]
  already_packed: ["{Du/Dere} har allerede {thing}."]
  thing_not_caught: ["Jeg fikk ikke med meg hva som skulle i sekken."]
  bag_is_full: ["Sekken er full. Det er plass til {limit} ting."]
  story_needs_it: ["{Du/Dere} fikk nettopp {thing} i eventyret. Prøv igjen når vi har gått videre."]

  ask_monster_hearts:
    - "{who.indefinite} har jeg ikke møtt før. Hvor mange hjerter skal {who.pronoun} ha? Skal vi si {hearts:ett hjerte|hjerter}?"
  enemies_entered:
    - "Her kommer {number} {who.plural} med {who.hearts:ett hjerte|hjerter} hver, {who.attack} i angrep og {who.defence} i forsvar."
  monster_remembered: ["Nå husker jeg {who}."]
  monster_forgotten: ["Da glemmer jeg {who}."]
  undo_invented: ["Da glemmer jeg {who}."]
  undo_forgotten: ["Nå husker jeg {who} som før."]
  not_your_monster: ["Jeg kan bare glemme monstre som {du/dere} har laget selv."]
  monsters_known: ["Jeg kjenner {kinds}."]
  monsters_invented: ["Og {du/dere} har selv laget {kinds}."]
  how_to_invent: ["Nevner du et annet, lager vi det sammen."]
  monster_values: ["{who.indefinite} har {hearts:ett hjerte|hjerter}, {attack} i angrep og {defence} i forsvar."]
  unknown_monster: ["Det monsteret kjenner jeg ikke."]

  ask_how_to_help: ["{who} hviler fremdeles. {Hvordan hjelper du/Dere andre, hvordan hjelper dere} til?"]
  ask_one_to_help: ["{who} hviler fremdeles. {helper.call}, hvordan vil du hjelpe?"]
  help_worked: ["Det hjelper!", "Så snilt, det virker!"]

  riddle_opening: ["Her er en gåte."]
  inspiration:
    - Hva med dette? Midt på stien står en kjempestor støvel, og noen snorker inni den.
    - Hva med dette? Elva er full av saft, og broa er borte. På den andre siden vinker en frosk.
    - Hva med dette? En liten drage sitter fast i et tre, og tør ikke å fly ned.
    - Hva med dette? En dør i fjellet begynner å snakke. Den åpner seg bare for den som får den til å le.
    - Hva med dette? To gobliner krangler om den siste pannekaka, og sperrer hele veien.
    - Hva med dette? Det begynner å snø, men snøen er rosa og lukter jordbær. Sporene i den går baklengs.
    - Hva med dette? Et troll har mistet brillene sine, og tror at heltene er sauer.
    - Hva med dette? En kiste med små bein løper forbi, og det klirrer inni den.
    - Hva med dette? Ei ugle kommer med et brev. Det står bare «hjelp, grøten min har rømt».
    - Hva med dette? Alt i skogen er blitt bitte lite, unntatt en maur som vil ha bompenger.
  inspiration_in_fight:
    - Hva med dette? Fienden får hikke, og hopper en meter hver gang.
    - Hva med dette? Gulvet blir plutselig glatt som såpe.
    - Hva med dette? Det rumler i magen til fienden. Kanskje den bare er sulten?
    - Hva med dette? Rett over fienden henger en stor bøtte med grøt.
    - Hva med dette? Moren til fienden roper at det er leggetid.

  diary_in_short: ["Her er det viktigste av det siste som har skjedd."]
  first: [først]
  then: [så, etterpå, deretter]
  diary_beat: ["{when} vant {du/dere} over {what}."]
  diary_yielded: ["{when} ga {what} seg."]
  diary_befriended: ["{when} ble {du/dere} venn{/er} med {what}."]
  diary_left: ["{when} slapp {du/dere} unna {what}."]
  diary_rescued: ["{when} ble {du/dere} reddet fra {what}."]
  diary_fell: ["{when} måtte {who} hvile litt."]
  diary_outfought: ["{when} måtte {who} hvile litt i kampen mot {what}."]
  diary_hurt: ["{when} fikk {who} en skramme."]
  diary_rested: ["{when} ble {du/alle} helt frisk{/e} igjen."]
  diary_found: ["{when} fikk {du/dere} {what}."]
  diary_lost: ["{when} ble {du/dere} kvitt {what}."]
  diary_managed: ["{when} trillet {who} så godt at det gikk bra."]
  diary_stumbled: ["{when} prøvde {who} på noe som ikke gikk helt som planlagt."]
  diary_now: ["Nå står {du/dere} foran {what}."]
  diary_empty: ["Det har ikke skjedd noe ennå."]
sounds:
  loses: hit
  loses_the_last: hit
  each_loses: hit
  gains: magic
  each_gains: magic
  wakes_with: magic
  added_up: magic
  packed: magic
