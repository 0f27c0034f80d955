file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC fauna-inside)

add_executable(soak soak/soak.c)
target_link_libraries(soak PRIVATE test-support)
