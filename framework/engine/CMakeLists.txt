add_subdirectory(check)
add_subdirectory(run)
# The doors get the first few, and see nothing of the floors between.
agon_module(engine host_config host_model host_report host_session PRIVATE host_check host_run)
