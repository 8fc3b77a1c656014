find_package(PkgConfig REQUIRED)
pkg_check_modules(XKB REQUIRED IMPORTED_TARGET xkbcommon-x11)
# Only their libraries are used, since the flags of libpulse would not fit the precompiled headers.
pkg_check_modules(AUDIO REQUIRED libpulse-simple vorbisfile)
find_library(CGIF_LIBRARY cgif REQUIRED)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)

add_layer(gridcade_model FOLDERS app/model app/model/storage USES gridcade_editor)
target_precompile_headers(gridcade_model PRIVATE ${MODEL_HEADERS} <QFutureWatcher> <QtConcurrentRun> <stop_token>)
target_link_libraries(gridcade_model PUBLIC Qt6::Concurrent)
foreach(game life daleks lemonade)
    add_layer(gridcade_model_${game} FOLDERS app/model/${game} USES gridcade_model gridcade_editor_${game})
    target_precompile_headers(gridcade_model_${game} REUSE_FROM gridcade_model)
endforeach()

add_layer(gridcade_ui FOLDERS app/ui app/ui/audio app/ui/canvas app/ui/commands app/ui/editing
    USES gridcade_model gridcade_editor_panels)
target_link_libraries(gridcade_ui PRIVATE Qt6::DBus Qt6::Svg ${AUDIO_LINK_LIBRARIES} PkgConfig::XKB
    $<LINK_LIBRARY:WHOLE_ARCHIVE,gridcade_sounds>)

add_layer(gridcade_ui_life FOLDERS app/life app/life/challenge app/life/drawing app/life/lab
    USES gridcade_ui gridcade_model_life)
target_link_libraries(gridcade_ui_life PRIVATE ${CGIF_LIBRARY})
target_include_directories(gridcade_ui_life SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})

add_layer(gridcade_ui_daleks FOLDERS app/daleks app/daleks/access app/daleks/door app/daleks/drawing app/daleks/panel
    USES gridcade_ui gridcade_model_daleks)

add_layer(gridcade_ui_lemonade FOLDERS app/lemonade app/lemonade/drawing app/lemonade/drawing/buildings
    app/lemonade/editing app/lemonade/editing/scenario app/lemonade/hud app/lemonade/panel app/lemonade/summer
    USES gridcade_ui gridcade_model_lemonade)
target_link_libraries(gridcade_ui_lemonade PRIVATE Qt6::Svg)

add_layer(gridcade_shell FOLDERS app/shell app/shell/home app/shell/sharing USES gridcade_ui)

# The painters of Life and the town have loops that matter. The other layers mostly call Qt and core.
target_precompile_headers(gridcade_ui_life PRIVATE ${WIDGET_HEADERS})
target_precompile_headers(gridcade_ui_lemonade REUSE_FROM gridcade_ui_life)
foreach(layer ui ui_daleks shell)
    target_precompile_headers(gridcade_${layer} REUSE_FROM gridcade_editor_panels)
endforeach()
foreach(layer model model_life model_daleks model_lemonade ui ui_daleks shell)
    optimise_lightly(gridcade_${layer})
endforeach()

# Only this and the program know both the shell and the games.
add_library(gridcade_app INTERFACE)
target_link_libraries(gridcade_app INTERFACE gridcade_shell gridcade_ui_life gridcade_ui_daleks gridcade_ui_lemonade)

add_executable(gridcade main.cpp)
target_link_libraries(gridcade PRIVATE gridcade_app)
target_precompile_headers(gridcade REUSE_FROM gridcade_editor_panels)
optimise_lightly(gridcade)
install(TARGETS gridcade)
