# When Whisper's best phrase is acted on. docs/recognition.md has the method.
# The confidence is the logistic function of the weighted sum of the signs below.

# Act from this confidence, if the phrase is also this far ahead of every other meaning.
sure: 0.88
sure_margin: 1.5
# Ask "mente du ...?" from this confidence.
unsure: 0.5

# Printed by benchmarks/recognition/fit.py.
weights:
  always: 2.27
  score: 0.24  # the phrase's score
  unusual: -0.2  # what the grammar charges for it
  margin: 0.49  # its lead
  weak_words: 0.84  # what its words take away from the score, if any do
  ending: 2.63  # the log-probability that nothing more was said
  wrong_sounds: -0.1  # how many sounds differ from the free transcript
  contradicted: -3.35  # how fluent that transcript is, if it means something else or nothing
  answer: 0.27  # 1 if the phrase answers the question just asked
