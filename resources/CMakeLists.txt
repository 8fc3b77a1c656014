file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    art/*.svg levels/*.json patterns/*.json sounds/*.json)
add_library(gridcade_resources STATIC)
set_target_properties(gridcade_resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(gridcade_resources PRIVATE Qt6::Core)
qt_add_resources(gridcade_resources resources PREFIX / FILES ${files})
