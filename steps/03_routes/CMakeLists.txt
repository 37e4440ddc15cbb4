add_example()
add_exercise(follow_parents)
add_exercise(shortest_route)
add_exercise(count_routes CHALLENGE)
