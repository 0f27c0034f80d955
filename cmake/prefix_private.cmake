# Renames each private symbol of ARCHIVES to fauna_private_..., in the first of them, so none meets a user's own.
# Usage: cmake -DNM=... -DOBJCOPY=... -DARCHIVES=FIRST;THOSE_IT_CALLS -P prefix_private.cmake
execute_process(COMMAND ${NM} --extern-only --defined-only ${ARCHIVES} OUTPUT_VARIABLE listing
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " [A-Za-z] [^\n]+" names "${listing}")
list(TRANSFORM names REPLACE "^ . " "")
list(FILTER names EXCLUDE REGEX "^(fauna_|__)") # two underscores are the compiler's
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE "(.+)" "\\1 fauna_private_\\1\n")

list(GET ARCHIVES 0 archive)
file(WRITE ${archive}.names ${names})
execute_process(COMMAND ${OBJCOPY} --redefine-syms=${archive}.names ${archive} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${archive}.names)
