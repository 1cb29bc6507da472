# Freely worded lines. The examples for each label are in models/statements/moren/.
stand_ins: {"@": [role, "role's"], "%": [told_skill]}
# "Hun får beholde slåss, men må ned i skifte bleier" is asked about.
rivals: [told_skill, challenge, role]
rules:
  # "Jeg" takes the place of a name, so that a role that is named later is not taken for the one who acts.
  doer: "{role:role} | {role's:role} | jeg"
  # Of two roles in one sentence, the game takes the first, unless only the other has the skill.
  doers: "{role:role} [(...)* {role:nearest}] | jeg [... {role:_}]"
  told: "[{told_skill:_} (nei | jeg mener) [vent | forresten | heller]] {told_skill:skill}"
  own_way: "{own_entrance:own} | {name:own}"
  duel_answer: "({role:role} | han | hun) ... <told> | (med | bruker) <told>"
  scare: "(mot | skummelhet) {scare:difficulty}"
  aim: "{challenge:difficulty} | <scare> | <by_size>"
  by_size: >-
    (ti | tieren | tiern) {difficulty=10} | (femten | femteneren) {difficulty=15} | (tjue | tjueren) {difficulty=20}
  helping: <helps> | hjelpe [til] | backer | blir med
  not_helping: "<helping> [{role:_}] (ikke | aldri) | (ikke | nekter | lar være) [å] <helping>"
  # It gives no slot, but that role is then accounted for.
  helped: "(<helping> | gir | for) {role:_} | {role:_} (får | trenger) ... hjelp"
  second_helper: "{role:helper} <helping> | (hjelp (av | fra) | hjelper) {role:helper}"
  second_skill: "(<helping> | hjelp (av | fra)) [{role:_}] [{role:_}] ... {told_skill:helper_skill}"
  told_dice: >-
    <faces> [(den siste (ble | er | viser) | til slutt) <face> | (det (blir | er) | altså) {number:said_sum}]
    | <sum> | <said_anew> | <face> (... [vent] ... <face>)*
  other_dice: >-
    {role:other} [<got> | har] [bare | hele | kun] ({number:other_dice+} ([og] {number:other_dice+})* | {number:other_total} <in_all>)
  kept_die: >-
    eneren {dice+=1} | toeren {dice+=2} | treeren {dice+=3} | fireren {dice+=4} | femmeren {dice+=5} | sekseren {dice+=6}
    | begge (enerne {dice+=1} {dice+=1} | toerne {dice+=2} {dice+=2} | treerne {dice+=3} {dice+=3}
    | firerne {dice+=4} {dice+=4} | femmerne {dice+=5} {dice+=5} | sekserne {dice+=6} {dice+=6})
  kept: >-
    <kept_die> (... [{role:_}] <kept_die>)* | (mine | sine | egne) {own=1} | {number:dice+} ([og] {number:dice+})* [og] {number:dice+}
    | {number:count} (fra {role:role} | av {role's:role})
  card_author: "(kortet | lappen | prestasjonen) (fra | av | til) {role:author} | {role's:author} | {role:author} (skrev | gir | har et)"
statements:
  # The table.
  - {label: seat, intent: seat, when: [setup], joins: true, at: "{name:player+}", after: ["{title:role+}"], needs: [role]}
  - {label: seated, intent: seat, when: [setup], joins: true, at: "{name:player+}", before: ["{title:role+}"], needs: [role]}
  - {label: deal, intent: deal, when: [setup], before: ["{person:player+} ({person:player+})* og {person:player+}"], needs: [player]}
  - label: baby
    intent: name_role
    when: [setup]
    at: "{name:name}"
    before: ["{role:role}", "jente {gender=jente} | gutt {gender=gutt}"]
    needs: [role]
  - {label: swap, intent: swap_seats, before: ["{role:role} ... {role:beside}"], needs: [beside]}
  - {label: shipped, intent: use_shipped_finales, unless: [ended]}
  - {label: paper, intent: use_paper, unless: [finale, ended]}

  # A skill is marked with what is done with it. "Jeg slåss med vakten" is role-play unless it is said to us,
  # so with no wake word the line must name a role, or answer in a duel.
  - {label: act, intent: use_skill, act: idea, when: [duel], answer: true, at: <duel_answer>}
  - {label: aid, intent: use_skill, act: idea, when: [duel], unless: [roll], answer: true, at: <duel_answer>}
  - {label: pick, intent: use_skill, act: idea, when: [duel], answer: true, at: <told>, before: [<doers>]}
  - label: act
    intent: use_with_help
    act: idea
    unless: [setup, ended]
    at: <told>
    before: ["{role:role}"]
    after: [<second_helper>, <second_skill>]
    needs: [helper, helper_skill]
  - {label: act, intent: use_skill, act: idea, when: [finale], at: <told>, before: [<doers>, <aim>], after: [<aim>], needs: [role]}
  - {label: act, intent: use_skill, act: idea, when: [entry, journey], at: <told>, before: [<doers>], after: [<scare>], needs: [role]}
  - {label: act, intent: use_skill, act: idea, when: [called], unless: [setup, entry, journey], at: <told>, before: [<aim>], after: [<aim>]}
  - {label: act, intent: use_skill, act: idea, when: [called], unless: [setup], at: <told>, after: [<scare>]}
  - {label: aid, intent: assist, act: idea, when: [challenge], at: <told>, before: ["(hjelp | støtte) (av | fra) {role:role}", <doers>, <helped>], after: [<helped>],
     denied_by: [<not_helping>]}
  # The game knows who lost, whichever of the two is named.
  - {label: drop, intent: lower_skill, act: pick, when: [duel_lost], answer: true, at: <told>, before: [<doer>]}
  - {label: pick, intent: lower_skill, act: pick, when: [lowering], answer: true, at: <told>, before: [<doer>]}
  - label: pick
    intent: raise_skill
    act: pick
    when: [raising]
    answer: true
    at: <told>
    before: [<doer>]
    after: ["(for | til | hos) {role:role}"]
  - {label: pick, intent: answer, act: pick, when: [skill], at: "{told_skill:value}"}
  - {label: pick, intent: raise_skill, act: pick, when: [owed], at: <told>, before: [<doer>], after: ["(for | til | hos) {role:role}"]}

  # The same, and more, by the line as a whole.
  - label: use
    intent: use_with_help
    act: idea
    unless: [setup, ended, duel]
    before: ["{role:role}", <told>, <second_helper>, <second_skill>]
    needs: [skill, helper, helper_skill]
  - {label: use, intent: use_skill, act: idea, when: [finale], before: [<doers>, <told>, <aim>], needs: [role, skill]}
  - {label: use, intent: use_skill, act: idea, when: [entry, journey], before: [<doers>, <told>, <scare>], needs: [role, skill]}
  - {label: use, intent: use_skill, act: idea, when: [called], unless: [setup, entry, journey], before: [<told>, <aim>], needs: [skill]}
  - {label: use, intent: use_skill, act: idea, when: [called], unless: [setup], before: [<told>, <scare>], needs: [skill]}
  # With no skill named it is most often only role-play, unless it is said to us.
  - {label: try, intent: use_skill, act: idea, when: [called], unless: [setup, ended, finale], before: [<doer>]}
  - {label: try, intent: use_skill, act: idea, when: [called], unless: [setup, ended], before: [<doer>, <aim>]}
  - label: assist
    intent: assist
    act: idea
    unless: [setup, ended]
    before: ["(hjelp | støtte | drahjelp) (av | fra) {role:role}", "{role:role} | jeg", <told>, <helped>]
    denied_by: [<not_helping>]
  - label: duel
    intent: duel
    act: idea
    unless: [setup, ended]
    at: "{role:opponent}"
    before: ["{role:role} [(...)* {role:_}]"]
    after: ["(utfordret | utfordres | angrepet) [til duell] av {role:role}", "(med | bruker | velger | går for | prøver å) <told>"]
  - {label: quarrel, intent: duel, act: idea, unless: [setup, ended], before: ["{role:role} ... {role:opponent}"], needs: [opponent]}
  - {label: roll, intent: both_roll, when: [roll], answer: true, at: <told_dice>, before: ["{role:role}"], after: [<other_dice>], needs: [other]}
  - {label: roll, intent: roll, when: [roll], answer: true, at: <told_dice>, before: ["{role:role} | {role's:role} | jeg"], after: ["(for | på | fra) {role:role}"]}
  - {label: roll_for, intent: roll_for, when: [roll], before: ["{role:role} | {role's:role} | (oss | alle | begge) {everyone=1}"]}
  - {label: keep, intent: keep, act: pick, when: [confirm, dice], unless: [spelling], answer: true, before: [<kept>]}
  - {label: cancel, intent: cancel, act: refuse, when: [challenge, duel]}
  - {label: veto, intent: veto, act: decree, when: [challenge, duel]}
  - {label: approve, intent: approve, act: decree, when: [challenge, duel]}

  # Points and cards.
  - {label: raise, intent: raise_skill, act: pick, when: [skill], answer: true, before: [<doer>, <told>], needs: [skill]}
  - {label: raise, intent: raise_skill, act: pick, unless: [setup], before: [<doer>, <told>], needs: [skill]}
  - {label: lower, intent: lower_skill, act: pick, when: [duel_lost], answer: true, before: [<doer>, <told>], needs: [skill]}
  - {label: postpone, intent: postpone, act: unsure, when: [owed], answer: true, harmless: true}
  - label: correct
    intent: correct_skill
    act: decree
    unless: [setup, ended]
    before: ["{role:role}", <told>, "{number:points} [poeng] i | (til | være | på) {number:points}"]
    needs: [role, skill, points]
  - label: give
    intent: give_card
    unless: [setup, ended]
    at: "{role:role}"
    before: [<card_author>, <which_card>]
    after: ["<card_author> | (fra | av) {role:author}", <reward>, <which_card>]
  - {label: reveal, intent: reveal_cards, when: [ended], before: ["{role:author} | {role's:author}"]}
  - {label: wake, intent: award, act: decree, when: [finale], slots: {achievement: hope}, before: ["{role:role}"]}

  # The way in, the rounds and the end.
  - {label: start, intent: start, when: [setup], unless: [interrupted]}
  - {label: next, intent: next, when: [story]}
  - {label: way, intent: choose_entrance, act: pick, when: [entry], answer: true, at: "vi (...)* {entrance:entrance}"}
  - {label: way, intent: choose_entrance, act: pick, when: [called], unless: [setup, journey, finale, ended], at: "{entrance:entrance}"}
  - {label: way, intent: choose_entrance, act: pick, when: [entry], at: "vi (...)* <own_way>"}
  - {label: way, intent: choose_entrance, act: pick, when: [called], unless: [setup, journey, finale, ended], at: <own_way>}
  - {label: choose, intent: choose_entrance, act: pick, when: [outside], answer: true, before: ["{entrance:entrance}"], needs: [entrance]}
  - {label: choose, intent: choose_entrance, act: pick, when: [outside], before: ["{own_entrance:own}"], needs: [own]}
  - {label: choose, intent: set_difficulty, act: pick, when: [finale], before: ["<aim> | {scare:difficulty}"], needs: [difficulty]}
  - {label: card, intent: name_card, act: decree, when: [journey], before: ["{card_word:shows}"], needs: [shows]}
  - {label: card, intent: set_difficulty, act: decree, when: [journey], before: ["{scare:difficulty}"], needs: [difficulty]}
  - {label: read, intent: read_card, when: [journey, finale]}
  - {label: show, intent: show_card, when: [journey, finale], harmless: true}
  - {label: draw, intent: draw_card, when: [journey, finale]}
  - {label: warn, intent: warn, act: decree, when: [journey]}
  - {label: cut, intent: cut, act: decree, when: [journey]}
  - {label: narrate, intent: set_narrator, act: decree, unless: [ended], before: ["{role:role}"], needs: [role]}
  - {label: ready, intent: both_ready, when: [journey], unless: [interrupted], before: ["{role:role} og {role:other}"], needs: [other]}
  - {label: ready, intent: ready, when: [journey], unless: [interrupted], before: ["{role:role}"]}
  - {label: unready, intent: unready, when: [one_is_ready], before: ["{role:role}"]}
  - {label: extra, intent: extra_round, when: [journey, finale]}
  - {label: give_up, intent: give_up, act: stop, unless: [setup, ended]}
  - {label: pause, intent: pause, act: wait}
  - {label: resume, intent: resume, act: back, when: [interrupted]}
  - {label: undo, intent: undo, act: refuse}

  # How the game is played.
  - {label: ask_game, intent: goto, act: word, harmless: true, slots: {section: game}}
  - {label: ask_achievement, intent: goto, act: word, harmless: true, slots: {section: achievements}}
  - {label: ask_rewards, intent: goto, act: word, harmless: true, slots: {section: rewards}}
  - {label: ask_duels, intent: goto, act: word, harmless: true, slots: {section: duels}}
  - {label: ask_helping, intent: goto, act: word, harmless: true, slots: {section: help}}
  - {label: ask_scary, intent: goto, act: word, harmless: true, slots: {section: difficulty}}
  - {label: ask_ending, intent: goto, act: word, harmless: true, slots: {section: last-round}}
  - {label: ask_bowl, intent: goto, act: word, harmless: true, slots: {section: finales}}
  - {label: ask_skills, intent: goto, act: word, harmless: true, slots: {section: skills}}
  - {label: ask_narrator, intent: goto, act: word, harmless: true, slots: {section: narrator}}
  - {label: ask_example, intent: example, act: help, harmless: true, before: ["(finale | finalen | finalelapp | siste utfordring | Morens indre) {of=finale}"]}

  # How it stands.
  - {label: ask_seats, intent: seats, harmless: true, before: ["{role:role} | {role's:role}", "venstre {side=left} | høyre {side=right}"]}
  - {label: ask_left, intent: remaining, harmless: true}
  - {label: ask_status, intent: status, harmless: true, before: ["{role:who} | {role's:who}", <told>]}
  - {label: ask_overview, intent: overview, harmless: true}
  - {label: ask_turn, intent: whose_turn, harmless: true}
  - {label: ask_where, intent: where, harmless: true}
  - {label: ask_owed, intent: list_owed, harmless: true}
  - {label: ask_readiness, intent: list_ready, harmless: true}
  - {label: ask_open, intent: explain_achievement, act: word, harmless: true, before: ["{achievement:achievement}"], needs: [achievement]}
  - {label: ask_open, intent: list_achievements, harmless: true}
  - {label: ask_difficulty, intent: tell_difficulty, act: help, harmless: true, unless: [setup, ended]}
  - {label: ask_odds, intent: odds, act: help, harmless: true, before: ["{role:role}", <told>, "{scare:difficulty}", "{number:keep} terninger"]}
  - {label: ask_tally, intent: tally, harmless: true, before: ["{role:role}", "(tapt | dueller | Taperen) {of=losses}"]}
  - {label: ask_cards, intent: list_cards, harmless: true, before: ["{role:author}"]}
  - {label: ask_size, intent: table_size, harmless: true, when: [setup]}
  - {label: ask_role, intent: describe, act: word, harmless: true, before: ["{role:role}"], needs: [role]}
  - {label: ask_entrances, intent: choices, act: help, harmless: true, when: [entry]}
