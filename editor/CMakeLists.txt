add_library(gridcade_editor STATIC
    actions.cpp controller.cpp controller_hand.cpp controller_keys.cpp hints.cpp overlay.cpp
    documents/advice.cpp documents/board_document.cpp documents/cutting.cpp documents/document.cpp
    documents/document_history.cpp documents/life_document.cpp documents/life_palette.cpp
    documents/life_piece.cpp documents/life_settings.cpp documents/tile_document.cpp
    documents/town_document.cpp documents/town_forms.cpp
    panels/editor_panel.cpp panels/focus.cpp panels/level_form.cpp panels/number_field.cpp
    panels/problem_list.cpp panels/resize_dialog.cpp panels/stamp_page.cpp panels/tool_bars.cpp
    tools/painting.cpp tools/selecting.cpp)
compile_by_folder(gridcade_editor)
set_target_properties(gridcade_editor PROPERTIES AUTOMOC ON)
target_link_libraries(gridcade_editor PUBLIC gridcade_core gridcade_resources Qt6::Widgets)
target_precompile_headers(gridcade_editor PRIVATE ${WIDGET_HEADERS})
