# When Whisper's best phrase is acted on. docs/recognition.md has the method.
# The confidence is the logistic function of the weighted sum of the signs below.

# Act from this confidence, if the phrase is also this far ahead of every other meaning.
sure: 0.85
sure_margin: 1.5
# Ask "mente du ...?" from this confidence.
unsure: 0.5

# Printed by benchmarks/recognition/fit.py.
weights:
  always: -0.04
  score: 0.86  # the phrase's score, on a scale that flattens out
  unusual: -0.43  # what the grammar charges for it
  margin: 0.43  # its lead
  twin_margin: 0.14  # its lead over talk that is a word away from it
  weak_words: 1.24  # what its words take away from the score, if any do, per word
  ending: 2.62  # the log-probability that nothing more was said
  likeness: 2.57  # how alike it sounds to the free transcript, from 0 to 1
  fuller: 0.22  # how many more sounds it has than that transcript, which may have stopped short
  less_fluent: -3.51  # how much likelier the transcript's tokens are than its own, on average
