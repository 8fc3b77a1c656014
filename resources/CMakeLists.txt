file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    art/*.svg campaigns/*.json levels/*.json patterns/*.json stamps/*.json)
list(APPEND files catalogues/buildings.json catalogues/savings.json catalogues/scenery.json)
add_library(gridcade_resources OBJECT)
target_link_libraries(gridcade_resources PRIVATE Qt6::Core)
qt_add_resources(gridcade_resources resources PREFIX / FILES ${files})
# F1 shows the guides and the reference, but not the pages for developers.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
list(FILTER pages EXCLUDE REGEX "/(architecture|art|building|performance|sound)\\.md$")
qt_add_resources(gridcade_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
# The pictures are apart, so that a change of words does not compile them again.
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/guides/pictures/*.png)
qt_add_resources(gridcade_resources manual_pictures PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pictures}
    OPTIONS --no-compress)
# Nothing refers to the resources by name, so each program links them whole.
target_link_libraries(gridcade_resources INTERFACE $<TARGET_OBJECTS:gridcade_resources>)

add_subdirectory(desktop)
add_subdirectory(sounds)
