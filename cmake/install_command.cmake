# Installs the command and what goes with it. The libraries install themselves.
install(TARGETS fauna-cli)
add_dependencies(installable fauna-cli)
install(DIRECTORY setups DESTINATION ${CMAKE_INSTALL_DATADIR}/fauna)
install(FILES packaging/fauna-stage.service DESTINATION lib/systemd/system) # never under a multiarch folder

install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(FILES tests/outside/keep_ground.js DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples) # docs/engines.md says to copy it

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES packaging/completion/fauna.bash DESTINATION ${data}/bash-completion/completions RENAME fauna)
install(FILES packaging/completion/fauna.fish DESTINATION ${data}/fish/vendor_completions.d)
# Debian keeps /usr's apart, and its zsh looks nowhere else there.
if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
  set(zsh_folder vendor-completions)
else()
  set(zsh_folder site-functions)
endif()
install(FILES packaging/completion/fauna.zsh DESTINATION ${data}/zsh/${zsh_folder} RENAME _fauna)

# The command writes its own page, so it must be able to run here.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_command(OUTPUT fauna.1.gz COMMAND fauna-cli --manual > fauna.1 COMMAND gzip -9nf fauna.1
                     DEPENDS fauna-cli)
  add_custom_target(manual ALL DEPENDS fauna.1.gz)
  add_dependencies(installable manual)
  install(FILES ${PROJECT_BINARY_DIR}/fauna.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
