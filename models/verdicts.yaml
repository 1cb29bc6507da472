# When Whisper's best phrase is acted on. docs/recognition.md has the method.
# The confidence is the logistic function of the weighted sum of the signs below.

# Act from this confidence, if the phrase is also this far ahead of every other meaning.
sure: 0.85
sure_margin: 1.5
# Ask "mente du ...?" from this confidence.
unsure: 0.5

# Printed by benchmarks/recognition/fit.py.
weights:
  always: 3.89
  score: 0.46  # the phrase's score
  margin: 1.26  # the logarithm of its lead
  weakest_word: 0.29  # what its worst word adds to the score
  wrong_sounds: -0.25  # how many sounds differ from the free transcript
  contradicted: -2.33  # how fluent that transcript is, if it means something else or nothing
  answer: 1.42  # 1 if the phrase answers the question just asked
  first_words: -0.95  # the logarithm of how many words a phrase may begin with
