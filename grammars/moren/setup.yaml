rules:
  i: jeg | vi
  # Who acts. With "jeg" or no name, the game works it out or asks.
  someone: "{role:role} | jeg | vi"
  will: vil | skal | kan | ~(har lyst til å | har lyst å | ønsker å | tenker å | kommer til å | må)
  players: "{name:player+} ([og] {name:player+})*"
  seat: "{name:player+} (er | spiller | blir | tar | ~(får | fikk | ble | velger | valgte | trakk | har) | <will> (være | spille | ha)) {title:role+}"
  named: "({role:role} | {role's:role} (rolle | beibi | baby)) (heter | <will> hete | ~(kaller seg | kalles | får navnet))"
  renaming: >-
    spilleren [som (er | spiller)] {role:role} heter | {player:role} (heter egentlig | skal egentlig hete | staves | skrives)
    | {player:role} (bytter | endrer | skifter) navn til | (rett | endre | omdøp) {player:role} til
    | (rett | endre | bytt) (navnet [til | på | fra] | navn (på | fra)) {player:role} til | (rett | endre) {player's:role} navn til
  sits: sitter | <will> sitte | flytter [seg] | setter seg
  where: (til venstre for | etter) {role:beside} | (til høyre for | før) {role:beside} {side=right} | mellom {role:beside} og {role:other}
  swaps: bytter | har byttet | <will> bytte
  gender: "[en | ei] (jente {gender=jente} | gutt {gender=gutt})"
intents:
  - intent: seat
    about: Ta en rolle, med klokka rundt bordet
    examples: [Anne er Størsten, Per er Tvilling en og Kari er Tvilling to]
    when: [setup]
    often: 20
    say:
      - "<seat> ([og] <seat>)*"
      - "{name:first_name} <seat>"
      - "{title:role+} spilles av {name:player+} | (så | da) (er | blir) {name:player+} {title:role+}"
      - "jeg heter {name:player+} og [jeg] (er | spiller | vil være) {title:role+}"
  - intent: seat
    unless: [setup]
    say:
      - "{name:player+} (er | <will> (være | spille)) {title:role+}"
      - "{name:player+} (kom | kommer) [for sent | nå] kan (han | hun | hen) (være | bli) med"
  - intent: table_size
    harmless: true
    when: [setup]
    say:
      - "(kan vi | går det an å) (være | spille) [med | bare] {number:_} [spillere | stykker]"
      - "hvor mange (kan | må) [vi] (være | spille | være med)"
  - intent: no_seat
    when: [setup]
    say:
      - "{name:player} (er | blir | skal være) (forteller | fortelleren) [først]"
  - intent: deal
    about: Trekk tilfeldige roller
    examples: [Anne trekker en rolle, del ut roller til Anne Per Kari og Ola]
    when: [setup]
    say:
      - "<players> (trekker | får | <will> (trekke | ha)) ((en | hver sin) [tilfeldig] rolle | rolle | roller | [et] rollekort)"
      - "(del ut | trekk | <please> (dele ut | trekke)) [en] (roller | rollene | rolle | rollekort) (til | for) <players>"
      - "gi <players> (en | hver sin) rolle"
      - "<players> (er med | blir med | <will> være med | <will> spille)"
      - "(spillerne (er | heter) | vi heter) <players> | vi er [{number:_} [stykker | spillere]] <players> og {name:player+}"
      - "(del ut | trekk | stokk) (rollene | roller) [på nytt | om igjen] | <please> (dele ut | trekke) (roller | rollene)"
  - intent: leave
    about: Forlat bordet før start
    examples: [Minsten er ikke med]
    when: [setup]
    say:
      - "{role:role} (er ikke med | går ut | må gå | skal ikke være med) [likevel]"
      - "(ta ut | fjern) {role:role}"
  - intent: take_over
    about: La en ny spiller overta en rolle
    examples: [Nora tar over Minsten]
    say:
      - "{name:player} (tar over | overtar) [for | etter | rollen som] {role:role}"
  - intent: move_seat
    about: Flytt en spiller til en annen plass ved bordet
    examples: [Minsten sitter til venstre for Størsten]
    say:
      - "({role:role} <sits> | (flytt | sett) {role:role}) <where>"
      - "flytt {role:role}"
  - intent: swap_seats
    about: La to spillere bytte plass
    examples: [Størsten og Minsten bytter plass]
    say:
      - "{role:role} og {role:beside} <swaps> (plass | plasser)"
      - "{role:role} <swaps> plass med {role:beside} | bytt (plass på | om på) {role:role} og {role:beside}"
  - intent: swap_roles
    about: La to spillere bytte roller før start
    examples: [Størsten og Minsten bytter roller]
    say:
      - "{role:role} og {role:beside} <swaps> (roller | rolle) | {role:role} <swaps> rolle med {role:beside}"
  - intent: rename
    about: Rett navnet på en spiller
    examples: [spilleren som er Størsten heter Anna]
    say:
      - "<renaming> {name:player}"
      - "<renaming> {text:player}"
      - "(rett | endre | bytt) (navnet (til | på) | navn på) {player:role} | gi {player:role} [et] nytt navn"
      - "{player:role} heter ikke {player:_} [[men | (hun | han | hen) heter] {name:player}]"
      - "(hun | han | hen | jeg) heter ({name:player} ikke {player:role} | ikke {player:role} men {name:player})"
  - intent: name_role
    slots: {by_player: 1}
    say:
      - "{player:role} (heter | <will> hete) {name:name} | kall {player:role} [for] {name:name}"
  - intent: name_role
    about: Gi rollen navn og kjønn
    examples: [Størsten heter Bodil, Minsten er en gutt og heter Rolf]
    say:
      - "<named> {name:name} [og er <gender>]"
      - "{role:role} er <gender> [(og | som) heter {name:name}]"
      - "(kall | døp) {role:role} [for | til] {name:name}"
      - "<named> {text:name}"
  - intent: start
    about: Start spillet
    examples: [start spillet]
    often: 2
    say:
      - "(start | begynn | sett i gang) (spillet | reisen | første runde)"
      - "[nå | da] (starter | begynner) vi [spillet | reisen]"
      - "(vi (starter | begynner) | <please> (starte | begynne)) (spillet | reisen)"
  - intent: start
    when: [setup]
    unless: [interrupted]
    often: 4
    say:
      - "start | sett i gang | vi (starter | begynner) | [kan | skal] vi (starte | begynne) | la oss (starte | begynne)"
      - "(da | nå) (kjører vi [i gang | på] | setter vi i gang) | vi kjører [på]"
      - "vi er (klare | (ferdige | ferdig) [med å skrive | å skrive])"
  - intent: goto
    slots: {section: game}
    harmless: true
    say:
      - "forklar spillet | hvordan spiller (man | vi) [dette | det | dette spillet]"
  - intent: goto
    about: Hør innledningen, eller få en regel forklart
    examples: [les innledningen, forklar spillet, hva er en prestasjon, hvordan virker dueller]
    say:
      - "(les | les opp | forklar | fortell om) {section:section} [igjen | høyt]"
      - "(hvordan (virker | fungerer) | hva er reglene for | hva er) {section:section}"
      - "<please> (lese | lese opp | forklare | høre) {section:section} [igjen | høyt]"
  - intent: next
    when: [ended]
    often: 10
    say:
      - "neste | [ta | start | neste] (etterord | etterordene | epilog | epilogen | epilogene)"
  - intent: use_shipped_finales
    about: Spill uten å skrive finaler
    examples: [bruk de ferdige finalene]
    say:
      - "(bruk | vi bruker | vi tar | vi vil ha) [de | en | dine] (ferdige | ferdig) (finalene | finaler | finale)"
      - "(bruk | vi bruker) (dine finaler | finalene dine)"
      - "vi har (ingen | ikke (skrevet | laget) [noen]) (finale | finaler)"
  - intent: use_paper
    about: Trekk Moren-kortene på papir
    examples: [vi trekker på papir]
    say:
      - "vi (trekker | spiller) [kortene | kort] (på papir | selv)"
      - "(vi bruker | vi har | bruk) (papirkort | papirkortene | egne kort | papirbunken)"
