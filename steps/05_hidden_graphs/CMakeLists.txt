add_example()
add_exercise(fewest_presses)
add_exercise(word_ladder)
add_exercise(meet_in_the_middle CHALLENGE)
