find_library(CGIF_LIBRARY cgif REQUIRED)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)

add_library(gridcade_app STATIC
    audio/audio.cpp audio/mixer.cpp audio/synth.cpp
    canvas/art.cpp canvas/board_painter.cpp canvas/camera.cpp canvas/canvas.cpp canvas/captions.cpp canvas/minimap.cpp
    daleks/animation.cpp daleks/daleks_advice.cpp daleks/daleks_painter.cpp daleks/daleks_preview.cpp
    daleks/daleks_screen.cpp daleks/daleks_solution.cpp daleks/daleks_turns.cpp daleks/daleks_watching.cpp
    daleks/high_scores.cpp daleks/keys.cpp daleks/levels.cpp daleks/markings.cpp daleks/playback.cpp
    daleks/rule_codes.cpp daleks/words.cpp
    daleks/panel/bar.cpp daleks/panel/keys_dialog.cpp daleks/panel/new_game_dialog.cpp daleks/panel/play_panel.cpp
    daleks/panel/replay_panel.cpp daleks/panel/result.cpp daleks/panel/scores_dialog.cpp daleks/panel/standing.cpp
    lemonade/advice.cpp lemonade/coach.cpp lemonade/controls.cpp lemonade/lemonade_day.cpp lemonade/lemonade_input.cpp
    lemonade/lemonade_preview.cpp lemonade/lemonade_screen.cpp lemonade/people_words.cpp lemonade/retro_standings.cpp
    lemonade/words.cpp
    lemonade/drawing/backdrop.cpp lemonade/drawing/crowd_sprites.cpp lemonade/drawing/dressing.cpp
    lemonade/drawing/effects.cpp lemonade/drawing/ground_sprites.cpp lemonade/drawing/object_sprites.cpp
    lemonade/drawing/overlays.cpp lemonade/drawing/site_tags.cpp lemonade/drawing/sky.cpp
    lemonade/drawing/town_changes.cpp lemonade/drawing/town_painter.cpp
    lemonade/editing/generator_dialog.cpp lemonade/editing/town_aids.cpp
    lemonade/panel/bar.cpp lemonade/panel/chart.cpp lemonade/panel/day_page.cpp lemonade/panel/end_page.cpp
    lemonade/panel/evening_page.cpp lemonade/panel/morning_page.cpp lemonade/panel/page.cpp lemonade/panel/pages.cpp
    lemonade/panel/retro_pages.cpp lemonade/panel/site_tab.cpp
    life/life_bar.cpp life/life_looking.cpp life/life_painter.cpp life/life_preview.cpp life/life_screen.cpp
    life/playhead.cpp life/population_graph.cpp life/prompt.cpp life/runner.cpp life/time_bar.cpp life/words.cpp
    life/lab/export.cpp life/lab/film.cpp life/lab/identify_page.cpp life/lab/lab.cpp life/lab/library_page.cpp
    life/lab/rule_menu.cpp life/lab/search_page.cpp life/lab/shelves.cpp
    shell/file_dialogs.cpp shell/game_loop.cpp shell/games.cpp shell/help.cpp shell/level_tab.cpp
    shell/level_tab_editing.cpp shell/main_window.cpp shell/main_window_files.cpp shell/main_window_games.cpp
    shell/main_window_sharing.cpp shell/menus.cpp shell/notice.cpp shell/recovery.cpp shell/save_dialog.cpp
    shell/screen.h shell/settings_dialog.cpp shell/stop_signals.cpp shell/stray_clicks.cpp
    shell/home/gallery.cpp shell/home/game_card.cpp shell/home/home_page.cpp
    shell/sharing/level_picture.cpp shell/sharing/pack_dialog.cpp shell/sharing/packs.cpp
    shell/sharing/tile_dialog.cpp
    storage/campaign.cpp storage/game_keeper.cpp storage/ini_file.cpp storage/kept_games.cpp storage/preferences.cpp
    storage/records.cpp
    ui/icons.cpp ui/theme.cpp ui/widgets.cpp)
compile_by_folder(gridcade_app)
set_target_properties(gridcade_app PROPERTIES AUTOMOC ON)
target_link_libraries(gridcade_app PUBLIC gridcade_editor PRIVATE Qt6::Svg Qt6::Multimedia ${CGIF_LIBRARY})
target_include_directories(gridcade_app SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_precompile_headers(gridcade_app PRIVATE ${WIDGET_HEADERS})

add_executable(gridcade main.cpp)
target_link_libraries(gridcade PRIVATE gridcade_app)
install(TARGETS gridcade)
