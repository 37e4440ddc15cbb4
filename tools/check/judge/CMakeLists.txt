add_part(judge *.cpp ../catalogue/*.cpp EXCEPT known_answers USES suspects)

# guards.cpp compiles this itself. It is a target so that editors and linters know its flags.
add_library(known_answers OBJECT EXCLUDE_FROM_ALL known_answers.cpp)
