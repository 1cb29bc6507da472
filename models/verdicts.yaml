# When Whisper's best phrase is acted on. docs/recognition.md has the method.
# The confidence is the logistic function of the weighted sum of the signs below.

# Act from this confidence, if the phrase is also this far ahead of every other meaning.
sure: 0.85
sure_margin: 1.5
# Ask "mente du ...?" from this confidence.
unsure: 0.5

# Printed by benchmarks/recognition/fit.py.
weights:
  always: -0.37
  score: 0.21  # the phrase's score
  unusual: -0.41  # what the grammar charges for it
  margin: 0.45  # its lead
  twin_margin: 0.19  # its lead over talk that is a word away from it
  weak_words: 1.34  # what its words take away from the score, if any do, per word
  ending: 2.73  # the log-probability that nothing more was said
  likeness: 2.38  # how alike it sounds to the free transcript, from 0 to 1
  fuller: 0.27  # how many more sounds it has than that transcript, which may have stopped short
  less_fluent: -3.49  # how much likelier the transcript's tokens are than its own, on average
