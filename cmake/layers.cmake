# Compiles each folder of a target as one file. Most of a source file's time goes to the headers and templates
# that it shares with its neighbours. So a name in an anonymous namespace must be unique within its folder.
function(compile_by_folder target)
    if(NOT GRIDCADE_BATCHES)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Optimises a target less, which compiles a quarter faster. It is for code that spends its time inside Qt or core.
# GCC can crash on a precompiled header from another level of optimisation, so the two kinds share none.
function(optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# add_layer(NAME FOLDERS folder... USES layer...) makes a library of all the code in these folders, which are
# named from the project's root. Its code may include only its own headers, core's, and those of the layers
# below it. Any other include stops the build.
function(add_layer name)
    cmake_parse_arguments(LAYER "" "" "FOLDERS;USES" ${ARGN})
    set(files)
    foreach(folder ${LAYER_FOLDERS})
        file(GLOB found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
            ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
        list(APPEND files ${found})
    endforeach()

    set(allowed ${LAYER_FOLDERS})
    foreach(layer ${LAYER_USES})
        get_target_property(below ${layer} ALLOWED_FOLDERS)
        list(APPEND allowed ${below})
    endforeach()

    set(script ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.checked)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}" -DSTAMP=${stamp} -P ${script}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DEPENDS ${files} ${script}
        COMMENT "Checking the includes of ${name}" VERBATIM)

    add_library(${name} STATIC ${files} ${stamp})
    set_target_properties(${name} PROPERTIES AUTOMOC ON ALLOWED_FOLDERS "${allowed}")
    target_link_libraries(${name} PUBLIC gridcade_core ${LAYER_USES})
    compile_by_folder(${name})
    # What moc writes needs the same headers as the first folder, so it joins that batch. It is not ours to lint.
    if(GRIDCADE_BATCHES AND NOT GRIDCADE_LINT)
        set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp)
        set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/${name}_mocs.cpp)
        file(CONFIGURE OUTPUT ${wrapper} CONTENT "#include \"${name}_autogen/mocs_compilation.cpp\"\n")
        list(FILTER files INCLUDE REGEX "\\.cpp$")
        list(GET files 0 first)
        get_source_file_property(group ${first} UNITY_GROUP)
        target_sources(${name} PRIVATE ${wrapper})
        set_source_files_properties(${wrapper} PROPERTIES UNITY_GROUP ${group} SKIP_AUTOGEN ON)
        set_source_files_properties(${mocs} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endfunction()
