add_executable(gridcade-cli main.cpp batch.cpp command.cpp
    daleks_commands.cpp lab_commands.cpp lemonade_commands.cpp lemonade_player_commands.cpp lemonade_view.cpp
    level_commands.cpp life_commands.cpp)
compile_by_folder(gridcade-cli)
target_link_libraries(gridcade-cli PRIVATE gridcade_core)
target_precompile_headers(gridcade-cli PRIVATE ${CORE_HEADERS})
install(TARGETS gridcade-cli)
optimise_lightly(gridcade-cli)
