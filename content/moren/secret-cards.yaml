# The answers when Bordvenn asks which secret card is given, and what it pays.
# The first name is said aloud and shown on the button. The others are understood too.
cards:
  personal: [nabokortet, det personlige]
  anyone: [felleskortet, det felles]
rewards:
  any: [ett valgfritt poeng]
  existing: [to i en ferdighet rollen har]
  new: [tre i en ny ferdighet]
