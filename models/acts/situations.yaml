# How common each act is in a situation, and which acts get no reply there. The classifier is fitted as if all
# acts were equally common, and every rule that holds multiplies its answer by the figures under `often`.
#
# A rule holds when all its `when` tags do, and none of its `unless` tags. docs/conversation.md lists the tags.
situations:
  - unless: [held]
    often: {hurt.alone: 0.02}
  - often: {decree: 0.3, back: 0.4, command.yes: 0.2, command.no: 0.2, command.other: 0.5}
    silent: [room, decree]

  # The kind of question.
  - when: [along]
    often: {hurt: 2.5, reply.along: 8, reply.guess: 4, reply.remark: 2, pick: 0.3}
  - when: [choice]
    often: {pick: 4, refuse.option: 2, reply: 0.5}
  - when: [guess]
    often: {reply.guess: 8, unsure.lost: 2, pick: 0.5, command.other: 0.02}
  - when: [roll]
    often: {command.other: 3, wait.die: 2, reply.along: 0.3, pick: 0.2}
  - when: [turn]
    often: {command.other: 3, idea: 2, pick: 2, reply.remark: 2, reply.along: 0.3, reply.guess: 0.3}
  - when: [confirm]
    often: {command.yes: 60, command.no: 60, reply: 0.3}
  - when: [held]
    often: {back: 8, reply: 0.3, pick: 0.5}

  # What the line holds.
  - when: [named]
    unless: [adults]
    often: {pick: 10, refuse.option: 8, reply.remark: 4, word: 3, why: 2, unsure.all: 6}
  - when: [named, guess]
    often: {reply: 10}
  - when: [named, along]
    often: {reply: 10}
  - when: [hinted, children]
    often: {pick: 12, refuse.option: 12}
  - when: [cued]
    often: {pick: 10}
  - when: [confirm, opens_with_yes]
    often: {command.yes: 20}
  - when: [hinted, asks]
    unless: [cued]
    often: {pick: 0.02}
  - when: [confirm, opens_with_no]
    unless: [named]
    often: {command.no: 20}
  - when: [negated]
    often: {pick: 0.3, idea: 0.2}
  - when: [supposed]
    often: {pick: 0.5}
  - when: [along, on_topic]
    often: {reply: 2}
  - when: [echo]
    often: {reply: 20}

  # Who is there. A child who plays alone has few others to talk to.
  - when: [children]
    often: {room: 0.5, decree: 0.3}
  - when: [family]
    unless: [called]
    often: {room: 4}
  - when: [family, choice]
    unless: [called]
    often: {command.other: 0.05, pick: 1.5, why: 3, idea: 2, hurt: 0.7, scared: 0.5, bored: 0.3}
  - when: [family, hinted]
    unless: [called]
    often: {room: 3}
  - when: [family, hinted, long]
    unless: [called]
    often: {pick: 0.2, idea: 0.2}
  - when: [family, hinted, left_over]
    unless: [called]
    often: {pick: 0.4, idea: 0.4}
  - when: [family, held]
    unless: [called]
    silent: [reply, idea, pick, refuse, unsure, request, bored, word, why, help]
  # The table talks freely, and the adult sees to most things.
  - when: [amid_talk]
    unless: [called]
    often: {hurt: 0.3, scared: 0.1, help: 0.2, repeat: 0.2, word: 0.5, why: 0.5}
    silent: [hurt.upset, wait.away, stop, bored, request, social, pick, refuse, reply, unsure, command.other]
  - when: [amid_talk]
    unless: [called, held]
    silent: [back]
  - when: [amid_talk, fight]
    unless: [called, aimed]
    often: {idea: 0.25}
  - when: [amid_talk, fight]
    unless: [called]
    silent: [why]
  # Only the adult knows the story that she is making up.
  - when: [amid_talk, family, untold]
    unless: [called]
    silent: [why]
  # In their game the wounds and the fears are the story's.
  - when: [adults]
    often: {stop: 0.1, wait: 0.2}
    silent: [hurt, scared, idea]
  - when: [adults]
    unless: [called]
    often: {room: 4}
    silent: [word, why, help, repeat, wait]
  - when: [adults]
    unless: [left_over]
    often: {pick: 10}
  - when: [adults, left_over]
    unless: [called]
    often: {pick: 0.01, idea: 0.001}
  - when: [amid_talk, negated]
    unless: [called]
    often: {scared: 0.1}
  - when: [asked_enough]
    unless: [called]
    silent: [pick]
  - when: [called]
    often: {room: 0.1}
  # A story is not broken off for a shout.
  - when: [telling]
    unless: [held]
    silent: [reply, idea, unsure, social, command.other]
