find_package(Threads REQUIRED)
find_package(spdlog REQUIRED)

# The floors, from the ground up. See docs/architecture.md.
foreach(
  folder
  base
  model
  config registry session
  tournament scenario
  store cluster entries
  report course
  engine
  apps/serve apps/cli apps/python)
  add_subdirectory(${folder})
endforeach()
