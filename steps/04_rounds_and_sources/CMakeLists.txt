add_example()
add_exercise(layers)
add_exercise(nearest_source)
add_exercise(minutes_to_spread)
