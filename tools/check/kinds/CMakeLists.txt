# Making inputs and right results is most of the checker's running time.
add_part(kinds *.cpp USES checker formats OPTIMISED 1)
