# The documents and the tools link no widgets, so they and the model above them run without a window.
add_layer(gridcade_editor FOLDERS editor editor/documents editor/tools)
target_link_libraries(gridcade_editor PUBLIC gridcade_resources Qt6::Gui)
target_precompile_headers(gridcade_editor PRIVATE ${MODEL_HEADERS})

foreach(game life daleks lemonade)
    add_layer(gridcade_editor_${game} FOLDERS editor/${game} USES gridcade_editor)
    target_precompile_headers(gridcade_editor_${game} REUSE_FROM gridcade_editor)
endforeach()

add_layer(gridcade_editor_panels FOLDERS editor/panels USES gridcade_editor)
target_link_libraries(gridcade_editor_panels PUBLIC Qt6::Widgets)
target_precompile_headers(gridcade_editor_panels PRIVATE ${WIDGET_HEADERS})
optimise_lightly(gridcade_editor_panels)
