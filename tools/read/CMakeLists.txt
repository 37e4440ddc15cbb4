# What every verdict needs of this floor.
add_part(formats markdown.cpp tokens.cpp ../draw/svg.cpp ../draw/text.cpp USES base)

add_part(readers *.cpp EXCEPT markdown|tokens USES base os_text OPTIMISED 2 ON_DEMAND)
add_part(draw_wave ../draw/wave*.cpp USES formats OPTIMISED 2 ON_DEMAND)
