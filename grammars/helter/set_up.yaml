# Several things in one breath while the table sits down: names, ages, heroes and who leads.
# The file name puts it last, so a line that says only one thing goes to the entry for that thing.
words:
  variants:
    heter: heite, heiter, heitte, hetter, eite
rules:
  age: "[på | er | som er | (han | hun) er] {number:_} [og et halvt] [år] [gammel]"
  would_be: "[og] [som | han | hun | jeg] (<becomes> | vil bli | vil ha | tar | har lyst til å være)"
  # Every child gets one of `classes`: a real one, "pretend" for one that the game lacks, or "none".
  wish: "[<would_be> | som] [en] {class:classes+} | <would_be> [en | ei | et] {word:_} {classes+=pretend}"
  listed_child: <epithet> ({unseated:players+} | {person:players+}) [<age>] (<wish> | [er (her | med) | skal spille] {classes+=none})
  wishing_child: <epithet> ({unseated:players+} | {newcomer:players+}) [<age>] <would_be> [en] {class:classes+}
  own_name: (jeg | han | hun | <sibling> [min | mi]) heter {name:players+} [[og] [jeg] <age>] (<wish> | {classes+=none})
  next_child: "[og] [<presenting>] (<listed_child> | <wishing_child> | <own_name>)"
  line_up: >-
    (<presenting> <listed_child> | <wishing_child> | <own_name> | <listed_child> <next_child> | {person:players+} <age> (<wish> | {classes+=none}))
    (<next_child>)*
  own_wish: jeg {players+=me} (<becomes> | vil bli | vil ha | tar) [en] {class:classes+}
  you_lead: (du (kan | må | skal | får) | kan du) (lede | være (spilleder | leder)) {leader=bordvenn} | (du leder | leder du) {leader=bordvenn}
  i_lead: (jeg | <grown_up>) (leder | er spilleder | (skal | vil | kan) (lede | være spilleder)) [spillet] [selv] {leader=adult} | leder jeg {leader=adult}
  no_adult: (<grown_up> | de voksne | jeg) (er | kan | vil | har | orker) ikke [hjemme] | (ingen | ikke noen) (voksne | voksen) [hjemme]
  who_leads_and_why: (<you_lead> [[for] <no_adult>] | <i_lead>) ...

intents:
  - intent: set_up
    when: [empty, name, more_players]
    unless: [fight, hurt]
    answer: true
    say:
      - ~([<i_am_grown_up>] [<you_lead> | <i_lead>] <line_up> [[som] (spiller | skal spille | er med | (skal | vil) være med)] [[og] <who_leads_and_why>])
    spot:
      - <line_up>
      - <line_up> & (<i_am_grown_up> | <you_lead> | <i_lead>)
      - <line_up> & (<i_am_grown_up> | <no_adult>) & <you_lead>
    spare: 8
  - intent: set_up
    when: [class]
    say:
      - ~(<own_wish> <next_child> (<next_child>)* | <wishing_child> (<next_child>)* [og] <own_wish> (<next_child>)*)
      - ~(<wishing_child> <next_child> (<next_child>)* | [jeg] {players+=me} {class:classes+} og <wishing_child>)
      - ~((<own_wish> | <wishing_child>) [og] <who_leads_and_why>)
  - intent: introduce
    when: [name, more_players]
    answer: true
    say: ["~([ja] {name:players+} (skal | vil | må) [også] (være | bli) med)"]
  - intent: lead
    when: [empty, name, more_players, who_leads]
    unless: [fight, hurt]
    answer: true
    # These are said to the adult.
    never_with: [mamma du, pappa du, mamma kan du, pappa kan du, lede mamma, lede pappa]
    spot: ["<you_lead> | <i_lead>", "<you_lead> & <no_adult>"]
    say: ["~([nei] [det (er | var) alle | ingen flere | [det er] bare (oss | meg)] <who_leads_and_why>)"]
    spare: 6
