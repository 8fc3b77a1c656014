add_library(gridcade_editor STATIC
    controller.cpp
    documents/board_document.cpp documents/document.cpp documents/life_document.cpp documents/town_document.cpp
    panels/editor_panel.cpp panels/level_form.cpp
    tools/tools.cpp)
set_target_properties(gridcade_editor PROPERTIES AUTOMOC ON)
target_link_libraries(gridcade_editor PUBLIC gridcade_core gridcade_resources Qt6::Widgets)
target_precompile_headers(gridcade_editor PRIVATE ${WIDGET_HEADERS})
