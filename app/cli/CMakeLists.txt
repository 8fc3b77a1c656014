add_executable(gridcade-cli main.cpp batch.cpp command.cpp
    challenge_commands.cpp daleks_commands.cpp lab_commands.cpp lemonade_commands.cpp lemonade_player_commands.cpp lemonade_view.cpp
    level_commands.cpp life_commands.cpp verify_command.cpp)
compile_by_folder(gridcade-cli)
target_link_libraries(gridcade-cli PRIVATE gridcade_core)
# A career goes through the shipped towns.
file(GLOB SUMMER_TOWNS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/lemonade/*.json)
qt_add_resources(gridcade-cli towns PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${SUMMER_TOWNS})
target_precompile_headers(gridcade-cli PRIVATE ${CORE_HEADERS})
install(TARGETS gridcade-cli)
optimise_lightly(gridcade-cli)
