# What a line is doing when a template has matched it. Any other intent is a plain command.
acts:
  pick: [answer, choose_entrance, raise_skill, lower_skill, settle, keep]
  idea: [use_skill, use_and_roll, use_with_help, assist, both_assist, duel]
  refuse: [cancel]
  unsure: [postpone]
  stop: [give_up]
  word: [describe, explain_achievement]
  help: [odds, tell_difficulty, example]
  decree: [correct_skill, set_difficulty, name_card, name_challenge, set_narrator, award, approve, veto, warn, cut]
