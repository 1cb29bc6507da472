# Freely worded lines. The examples for each label are in models/statements/moren/.
stand_ins: {"@": [role, "role's"], "%": [told_skill]}
rules:
  # "Jeg" takes the place of a name, so that a role that is named later is not taken for the one who acts.
  doer: "{role:role} | {role's:role} | jeg"
  told: "{told_skill:skill}"
  doer_and_skill: "{role:role} [<will> | prøver å | forsøker å | bruker] <told>"
  aim: "{challenge:difficulty} | (mot | på) {scare:difficulty} | <by_size>"
  by_size: tieren {difficulty=10} | femteneren {difficulty=15} | tjueren {difficulty=20}
  told_dice: "<faces> | <sum>"
  second_helper: "{role:helper} (<helps> | backer | blir med) | (hjelp (av | fra) | hjelper) {role:helper}"
  second_skill: >-
    (<helps> | backer | blir med | hjelp (av | fra)) [{role:_}] [{role:_}] ... {told_skill:helper_skill}
statements:
  # Challenges and duels.
  - {label: use, intent: use_skill, act: idea, when: [finale], before: [<doer_and_skill>, <doer>, <told>, <aim>], needs: [skill]}
  - {label: use, intent: use_skill, act: idea, when: [entry, journey], before: [<doer_and_skill>, <doer>, <told>], needs: [skill]}
  # With no skill named it is most often only role-play, unless it is said to us.
  - {label: try, intent: use_skill, act: idea, when: [called], unless: [setup, ended, finale], before: [<doer>]}
  - {label: try, intent: use_skill, act: idea, when: [called], unless: [setup, ended], before: [<doer>, <aim>]}
  - label: assist
    intent: assist
    act: idea
    unless: [setup, ended]
    before: ["(hjelp | støtte | drahjelp) (av | fra) {role:role}", "{role:role} | jeg", <told>]
  - label: use_help
    intent: use_with_help
    act: idea
    unless: [setup, ended]
    before: ["{role:role}", <told>, <second_helper>, <second_skill>]
    needs: [role, skill, helper, helper_skill]
  - label: duel
    intent: duel
    act: idea
    unless: [setup, ended]
    at: "{role:opponent}"
    before: ["{role:role}"]
    after: ["(med | bruker) <told>"]
  - {label: roll, intent: roll, when: [roll], answer: true, at: <told_dice>, before: ["{role:role} | {role's:role} | jeg"], after: ["(for | på | fra) {role:role}"]}
  - {label: roll_for, intent: roll_for, when: [roll], before: ["{role:role} | {role's:role} | (oss | alle | begge) {everyone=1}"]}
  - {label: keep, intent: keep, act: pick, when: [confirm, dice], unless: [spelling], answer: true, before: ["(mine | egne) {own=1}"]}
  - {label: veto, intent: veto, act: decree, when: [challenge, duel]}
  - {label: approve, intent: approve, act: decree, when: [challenge, duel]}

  # Points and cards.
  - {label: raise, intent: raise_skill, act: pick, when: [skill], answer: true, before: [<doer>, <told>], needs: [skill]}
  - {label: raise, intent: raise_skill, act: pick, unless: [setup], before: [<doer>, <told>], needs: [skill]}
  # The game knows who lost, whichever of the two is named.
  - {label: lower, intent: lower_skill, act: pick, when: [duel_lost], answer: true, before: [<doer>, <told>], needs: [skill]}
  - {label: postpone, intent: postpone, act: unsure, when: [owed], answer: true}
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
    before: ["{role:author}"]
    after: ["(fra | av | til) {role:author} | {role's:author}", <reward>, <which_card>]
  - {label: wake, intent: award, act: decree, when: [finale], slots: {achievement: hope}, before: ["{role:role}"]}

  # The way in, the rounds and the end.
  - {label: start, intent: start, when: [setup], unless: [interrupted]}
  - {label: next, intent: next, when: [story]}
  - {label: way, intent: choose_entrance, act: pick, when: [entry], answer: true, at: "{entrance:entrance}"}
  - {label: way, intent: choose_entrance, act: pick, when: [entry], at: "{own_entrance:own} | {name:own}"}
  - {label: choose, intent: choose_entrance, act: pick, when: [outside], answer: true, before: ["{entrance:entrance}"], needs: [entrance]}
  - {label: choose, intent: choose_entrance, act: pick, when: [outside], before: ["{own_entrance:own}"], needs: [own]}
  - {label: choose, intent: set_difficulty, act: pick, when: [finale], before: ["<aim> | {scare:difficulty}"], needs: [difficulty]}
  - {label: card, intent: name_card, act: decree, when: [journey], before: ["{card_word:shows}"], needs: [shows]}
  - {label: card, intent: set_difficulty, act: decree, when: [journey], before: ["{scare:difficulty}"], needs: [difficulty]}
  - {label: read, intent: read_card, when: [journey, finale]}
  - {label: show, intent: show_card, when: [journey, finale]}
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
  - {label: ask_game, intent: explain, act: word, harmless: true, slots: {section: game}}
  - {label: ask_achievement, intent: explain, act: word, harmless: true, slots: {section: achievements}}
  - {label: ask_rewards, intent: explain, act: word, harmless: true, slots: {section: rewards}}
  - {label: ask_duels, intent: explain, act: word, harmless: true, slots: {section: duels}}
  - {label: ask_helping, intent: explain, act: word, harmless: true, slots: {section: help}}
  - {label: ask_scary, intent: explain, act: word, harmless: true, slots: {section: difficulty}}
  - {label: ask_ending, intent: explain, act: word, harmless: true, slots: {section: last-round}}
  - {label: ask_bowl, intent: explain, act: word, harmless: true, slots: {section: finales}}
  - {label: ask_skills, intent: explain, act: word, harmless: true, slots: {section: skills}}
  - {label: ask_narrator, intent: explain, act: word, harmless: true, slots: {section: narrator}}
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
  - {label: ask_difficulty, intent: tell_difficulty, act: help, unless: [setup, ended]}
  - {label: ask_odds, intent: odds, act: help, harmless: true, before: ["{role:role}", <told>, "{scare:difficulty}", "{number:keep} terninger"]}
  - {label: ask_role, intent: describe, act: word, harmless: true, before: ["{role:role}"], needs: [role]}
  - {label: ask_entrances, intent: choices, act: help, harmless: true, when: [entry]}
