; Captures cover whole letters with their marks: a colour change between the two would pull them apart on screen.

(number) @number

(punctuation) @punctuation.delimiter

(elision
  (apostrophe) @punctuation.special)

(onset
  (foreign_consonant)) @character.special

[
  (stray_apostrophe)
  (stray_dagbasinna)
  (consonant_cluster)
] @comment.warning

[
  (onset
    (stray_marks))
  (nucleus
    (stray_marks))
  (nasal_syllable
    (stray_marks))
  (apostrophe
    (stray_marks))
  (dagbasinna
    (stray_marks))
] @comment.error

(text
  (stray_marks) @comment.error)
