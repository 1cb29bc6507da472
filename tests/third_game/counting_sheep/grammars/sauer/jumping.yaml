intents:
  - intent: jump
    about: La en sau hoppe
    examples: [en sau hopper]
    say:
      - en sau hopper [over gjerdet]
