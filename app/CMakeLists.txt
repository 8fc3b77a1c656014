add_library(gridcade_app STATIC
    audio/audio.cpp audio/mixer.cpp audio/synth.cpp
    canvas/art.cpp canvas/board_painter.cpp canvas/camera.cpp canvas/canvas.cpp
    daleks/animation.cpp daleks/daleks_panel.cpp daleks/daleks_painter.cpp daleks/daleks_preview.cpp
    daleks/daleks_screen.cpp daleks/keys.cpp
    lemonade/crowd_sprites.cpp lemonade/effects.cpp lemonade/ground_sprites.cpp lemonade/panel_parts.cpp
    lemonade/lemonade_preview.cpp lemonade/lemonade_screen.cpp lemonade/object_sprites.cpp
    lemonade/chart.cpp lemonade/day_page.cpp lemonade/evening_page.cpp lemonade/morning_page.cpp
    lemonade/overlays.cpp lemonade/town_painter.cpp lemonade/words.cpp
    life/life_bar.cpp life/life_painter.cpp life/life_preview.cpp life/life_screen.cpp life/runner.cpp
    shell/gallery.cpp shell/game_card.cpp shell/game_loop.cpp shell/games.cpp shell/home_page.cpp
    shell/level_saving.cpp shell/level_tab.cpp shell/main_window.cpp shell/menus.cpp shell/notice.cpp
    shell/preferences.cpp shell/records.cpp shell/screen.h shell/settings_dialog.cpp
    ui/icons.cpp ui/theme.cpp ui/widgets.cpp)
set_target_properties(gridcade_app PROPERTIES AUTOMOC ON)
target_link_libraries(gridcade_app PUBLIC gridcade_editor PRIVATE Qt6::Svg Qt6::Multimedia)
target_precompile_headers(gridcade_app PRIVATE ${WIDGET_HEADERS})

add_executable(gridcade main.cpp)
target_link_libraries(gridcade PRIVATE gridcade_app)
install(TARGETS gridcade)
