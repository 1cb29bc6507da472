# Weights that turn what the search found into probabilities, for all models and languages.
# docs/recognition.md has the formula. Fit them with `python -m benchmarks.recognition.fit`.

# Summed over the words of a hypothesis. Hypotheses compete by this.
score: {word: -1.23, heard: 0.92, prior: -0.59, expected: 0.57, sounds: 0.56, wrong_sounds: -0.5}
# The log-odds that one word was really said.
borne_out: {word: 3.74, heard: 1.62, prior: -1.34, sounds: -0.34, wrong_sounds: -0.56, expected: 0.15, log_words: 1.95}
# The score of the free transcript, which competes as "none of these".
free_score: {always: -4.07, heard: 0.43}
# The log-odds that the free transcript is right, if none of these is.
free_borne_out: {always: 0.1, heard_a_token: 1.6}
