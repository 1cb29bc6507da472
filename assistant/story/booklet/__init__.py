"""Any booklet, cut into sections. `loading.load_booklet` is the way in.

Each format is read into pages of lines, without page numbers and running heads. Then, for all alike:
`headings` marks the headings, `paragraphs` joins the lines, and `run_in` finds headings inside them.
"""
