add_part(suspects *.cpp USES kinds)
# steps.cmake writes this, once every exercise is known.
target_sources(suspects PRIVATE "${PROJECT_BINARY_DIR}/checks.cpp")
