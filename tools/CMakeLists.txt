add_subdirectory(base)
add_subdirectory(project)
add_subdirectory(race)
add_subdirectory(read)
