# Fails if the source has a text that `catalogue` does not translate. The command `lupdate` works on a `copy` of it.
configure_file("${catalogue}" "${copy}" COPYONLY)
execute_process(COMMAND ${lupdate} "${copy}" COMMAND_ERROR_IS_FATAL ANY)
file(STRINGS "${copy}" missing REGEX "type=\"unfinished\"")
if(missing)
    message(FATAL_ERROR "${catalogue} lacks translations. Build the target update_catalogues, and fill them in.")
endif()
