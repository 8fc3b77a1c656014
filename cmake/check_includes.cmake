# Fails if one of FILES includes a header of the project that is neither core's nor in an ALLOWED folder.
cmake_minimum_required(VERSION 3.25)

foreach(file ${FILES})
    file(STRINGS ${file} includes REGEX "^#include \".*/")
    foreach(include ${includes})
        string(REGEX REPLACE "^#include \"(.*)/.*" "\\1" folder "${include}")
        if(NOT folder MATCHES "^core/" AND NOT folder IN_LIST ALLOWED)
            message(SEND_ERROR "${file} may not include from ${folder}. See the layers in docs/architecture.md.")
            set(failed ON)
        endif()
    endforeach()
endforeach()

if(NOT failed)
    file(TOUCH ${STAMP})
endif()
