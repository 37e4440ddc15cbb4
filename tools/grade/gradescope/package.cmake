# Turns the course's archive into BUILD/gradescope.zip, with the two scripts at its top.
#   cmake -DBUILD=folder -DNAME=archive [-DSTEPS=1,2] -P package.cmake
cmake_minimum_required(VERSION 3.22)

set(staging "${BUILD}/gradescope")
file(REMOVE_RECURSE "${staging}")
file(ARCHIVE_EXTRACT INPUT "${BUILD}/${NAME}.tar.gz" DESTINATION "${staging}")
file(RENAME "${staging}/${NAME}" "${staging}/course")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/setup.sh" "${CMAKE_CURRENT_LIST_DIR}/run_autograder"
    DESTINATION "${staging}")
string(REGEX REPLACE "([^,]+),?" "--step \\1 " options "${STEPS}")
file(READ "${staging}/run_autograder" script)
string(REPLACE "--gradescope " "${options}--gradescope " script "${script}")
file(WRITE "${staging}/run_autograder" "${script}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${BUILD}/gradescope.zip" --format=zip
    setup.sh run_autograder course WORKING_DIRECTORY "${staging}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${staging}")
message(STATUS "Wrote ${BUILD}/gradescope.zip")
