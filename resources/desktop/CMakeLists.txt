include(GNUInstallDirs)

install(FILES gridcade.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.example.gridcade.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES gridcade.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../art/logo.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME gridcade.svg)
install(FILES ../level.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/gridcade)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gridcade)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gridcade)

# The pages come from running the programs, so they are written on installing.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    foreach(program gridcade gridcade-cli)
        set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
        # The page is removed first, since an earlier install as root may own it.
        install(CODE "
            file(REMOVE \"${page}\")
            execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/manual-page.sh\" \"$<TARGET_FILE:${program}>\"
                OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
        install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
endif()
